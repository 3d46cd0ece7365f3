#include "base/allowance.h"

#include <gmock/gmock.h>

#include <fstream>

#include "base/named_file.h"
#include "base/temporary_folder.h"

namespace shoat {
namespace {

TEST(Allowance, CountsANamedFileEachTimeThatItIsRead) {
  const TemporaryFolder folder;
  std::ofstream(folder.path() + "/data") << "abcd";
  const NamedFile data{{std::make_shared<const SourceFile>(folder.path() + "/a.cl", "x")}, "data"};
  count_named_bytes(data.location, (std::uint64_t{4} << 30) - 8);
  EXPECT_EQ(data.read_bytes(), "abcd");
  EXPECT_EQ(data.read_text()->text(), "abcd");
  EXPECT_THAT([&] { data.read_bytes(); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("4 GiB in all")));
}

}  // namespace
}  // namespace shoat
