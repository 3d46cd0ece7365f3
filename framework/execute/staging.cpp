#include "execute/staging.h"

#include <sys/mman.h>

#include <new>

namespace shoat {

Staging::Staging(std::size_t size) : size_(size) {
  // Faulting in small pages takes longer than filling them.
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  const bool is_huge = size >= 2 * huge_page;
  void* start = nullptr;
  if (posix_memalign(&start, is_huge ? huge_page : alignof(std::max_align_t), size) != 0)
    throw std::bad_alloc();
  start_.reset(static_cast<std::byte*>(start));
  if (is_huge) madvise(start, size, MADV_HUGEPAGE);
}

}  // namespace shoat
