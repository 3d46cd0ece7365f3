#pragma once

#include "frontend/amber/data_type.h"
#include "frontend/amber/names.h"
#include "plan/plan.h"

namespace shoat::amber {

// A BUFFER or an IMAGE. Which of the two the device holds depends on how it is bound.
struct Buffer {
  std::string name;
  TypeText type;
  ElementType element;
  std::size_t count = 0;
  std::string_view image_kind;  // Empty without a WIDTH.
  Extent extent{1, 1, 1};
  MemoryRef memory;  // A COPY that resizes it gives it another.
  // What launches have taken it as, by the kind of image, which is empty for a buffer. The first
  // took `memory`, and the others get a copy.
  std::map<std::string_view, MemoryRef> forms;
  std::size_t last_use = 0;  // An offset in the script.

  std::size_t size() const { return count * element.size(); }
};

using Buffers = Named<Buffer>;

struct ScriptText;

// Each takes what follows its command, and adds the buffer and its Memory to `script`.
void take_buffer(Tokens& tokens, ScriptText& script);
void take_image(Tokens& tokens, ScriptText& script);

// Throws unless it has contents, which a `BUFFER name FORMAT f` has only after a COPY.
void require_filled(const Buffer& buffer, const Location& location);
Buffer& take_filled_buffer(Tokens& tokens, Buffers& buffers);

}  // namespace shoat::amber
