#include "tools/collide/scene.hpp"

#include <gmock/gmock.h>

#include "engine/core/error.hpp"

namespace myriad::collide {
namespace {

TEST(Scene, ReadsFilesAsPeopleSaveThem) {
  for (const std::string_view text : {"1 2 3 1 0 0 0 4 5 6 7 8 9 0 0 0.5\n", "1 2 3 1 0 0 0 4 5 6 7 8 9 0 0 0.5",
                                      "\xef\xbb\xbf# boxes\r\n\r\n1 2 3 1 0 0 0 4 5 6 7 8 9 0 0 0.5\r\n \t\r\n",
                                      "# boxes\r1 2 3 1 0 0 0 4 5 6 7 8 9 0 0 0.5\r",
                                      "  +1\t2.0\t3e0  1 0 0 0  4 5 6  7 8 9  0 0 .5  # a fighter\n"}) {
    const Scene scene = parse_scene(text, "scene", 0);
    ASSERT_EQ(scene.size(), 1) << text;
    EXPECT_EQ(scene[0].centre, glm::dvec3(1, 2, 3));
    EXPECT_EQ(scene[0].half_extents, glm::dvec3(4, 5, 6));
    EXPECT_EQ(scene[0].spin, glm::dvec3(0, 0, 0.5));
  }
}

TEST(Scene, NamesTheLineAndTheCauseOfAFault) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"0 0 0 1 0 0 0 1 1 1 0 0 0 0 0", "this line has 15"},
      {"0 0 0 1 0 0 0 1 1 1 0 0 0 0 0 0 0", "this line has 17"},
      {"0,5 0 0 1 0 0 0 1 1 1 0 0 0 0 0 0", "\"0,5\" is not a number"},
      {"nan 0 0 1 0 0 0 1 1 1 0 0 0 0 0 0", "nan is out of range"},
      {"0 0 0 1 0 0 0 inf 1 1 0 0 0 0 0 0", "inf is out of range"},
      {"0 0 0 1 0 0 0 -1 1 1 0 0 0 0 0 0", "half extent"},
      {"0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0", "zero quaternion"},
      {"2e6 0 0 1 0 0 0 1 1 1 0 0 0 0 0 0", "within 1,000 km"},
      {"0 0 0 1 0 0 0 1 1 1 2e5 0 0 0 0 0", "at step 600, the position"}};
  for (const auto& [line, cause] : cases) {
    EXPECT_THAT(
        [&] { parse_scene("# boxes\r\n\r\n" + line, "boxes.txt", 600); },
        testing::ThrowsMessage<Error>(testing::AllOf(testing::StartsWith("boxes.txt:3: "), testing::HasSubstr(cause))));
  }
}

TEST(Scene, SpinsAboutTheWorldsAxesAfterTheOrientation) {
  const Box box{.orientation = glm::angleAxis(glm::radians(90.0), glm::dvec3(1, 0, 0)) * 3.0,
                .velocity = {6, 0, 0},
                .spin = {0, 0, glm::radians(90.0)}};
  const collision::Body body = body_at(box, 60);
  EXPECT_EQ(body.position, glm::vec3(6, 0, 0));
  EXPECT_LT(glm::distance(forward_of(body.orientation), {-1, 0, 0}), 1e-6F);
}

}  // namespace
}  // namespace myriad::collide
