#include "engine/core/fields.hpp"

#include <gmock/gmock.h>

#include <array>

#include "engine/core/error.hpp"
#include "tests/scratch_folder.hpp"

namespace myriad {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

struct Thing {
  float size = 0;
  float speed = 0;
  float grip = 0;
  std::string picture;
  std::string note;
};

class LayeredFile : public testing::Test {
 protected:
  LayeredFile() { base.write("things/a.toml", "size = 1\n[motion]\nspeed = 2\ngrip = 3\n"); }

  Thing read(const std::string& name = "a") {
    Thing thing;
    faults = {};
    Fields::read_layered(layers, "things/" + name + ".toml", faults, [&](Fields& fields) {
      thing.size = fields.number("size", 1, 100);
      if (fields.has("picture")) thing.picture = fields.file("picture");
      if (fields.has("note")) thing.note = fields.text("note");
      fields.table("motion", [&](Fields& motion) {
        thing.speed = motion.number("speed", 1, 100);
        thing.grip = motion.number("grip", thing.speed, 100);
      });
    });
    return thing;
  }

  std::vector<std::string> faults_of(std::string_view text) {
    mod.write("things/b.toml", text);
    read("b");
    return faults.lines();
  }

  ScratchFolder base;
  ScratchFolder mod;
  Layers layers{{base.path().string(), mod.path().string()}};
  Faults faults;
};

TEST_F(LayeredFile, TakesEachKeyFromTheTopmostVersionThatHasIt) {
  mod.write("things/a.toml", "motion.grip = 30");
  EXPECT_THAT(read(), testing::FieldsAre(1, 2, 30, "", ""));
  mod.write("things/b.toml", "based_on = 'a'\nsize = 100.0");
  EXPECT_THAT(read("b"), testing::FieldsAre(100, 2, 30, "", ""));
  EXPECT_THAT(faults.lines(), IsEmpty());

  mod.write("things/a.toml", "replace = true\nsize = 5");
  read();
  EXPECT_THAT(faults.lines(), ElementsAre(EndsWith("a.toml:1: 'motion' is missing")));
}

TEST_F(LayeredFile, ListsEveryFaultOnceWithItsLine) {
  EXPECT_THAT(faults_of("size = 0\npicture = 'x.png'\ncolour = 1\n[motion]\nspead = 2\ngrip = nan"),
              UnorderedElementsAre(EndsWith("b.toml:1: 'size' must be a number from 1 to 100"),
                                   EndsWith("b.toml:2: 'picture' cannot be used: 'x.png' is missing"),
                                   HasSubstr("b.toml:3: unknown key 'colour'; the nearest is"),
                                   EndsWith("b.toml:5: unknown key 'spead'; the nearest is 'speed'"),
                                   EndsWith("b.toml:6: 'grip' must be a number from 1 to 100")));
}

TEST_F(LayeredFile, NamesBothFilesWhenAnInheritedValueNoLongerFits) {
  EXPECT_THAT(
      faults_of("based_on = 'a'\nmotion.speed = 50"),
      ElementsAre(testing::ContainsRegex("a.toml:4: 'grip' must be a number from 50 to 100, as .*b.toml uses")));
}

TEST_F(LayeredFile, RefusesABaseThatIsMissingOrItself) {
  EXPECT_THAT(faults_of("\nbased_on = 'A'"), ElementsAre(testing::ContainsRegex("b.toml:2: .* is 'a.toml' meant")));
  EXPECT_THAT(faults_of("based_on = 'b'"), ElementsAre(HasSubstr("circle")));
  mod.write("things/c.toml", "based_on = 'b'");
  EXPECT_THAT(faults_of("based_on = 'c'"), ElementsAre(HasSubstr("c.toml:1: 'based_on' goes round in a circle")));
  EXPECT_THAT(faults_of("based_on = './b'"), ElementsAre(HasSubstr("leads through over 8 files")));
}

TEST_F(LayeredFile, RefusesEveryWayOutOfTheFolder) {
  const ScratchFolder outside;
  outside.write("x.png", "");
  std::filesystem::create_symlink(outside / "x.png", mod / "link.png");
  std::filesystem::create_directory_symlink(outside.path(), mod / "linked");
  for (const std::string& path : std::array<std::string, 6>{"../x.png", R"(a\..\..\x.png)", R"(C:\x.png)", "link.png",
                                                            "linked/x.png", (outside / "x.png").string()}) {
    EXPECT_THAT(faults_of("based_on = 'a'\npicture = '" + path + "'"),
                ElementsAre(HasSubstr("leaves the mod's folder")));
  }
  EXPECT_THAT(faults_of("based_on = 'a'\npicture = 'things'"), ElementsAre(HasSubstr("not a plain file")));
}

TEST_F(LayeredFile, ReadsWhatWindowsWrites) {
  base.write("art/x.png", "");
  mod.write("things/a.toml", "\xef\xbb\xbfpicture = 'art\\x.png'\r\nnote = '''\r\none\r\ntwo'''\r\n");
  EXPECT_THAT(read(), testing::FieldsAre(1, 2, 3, (base / "art/x.png").string(), "one\ntwo"));
  EXPECT_THAT(faults_of(std::string("\xff\xfes\0", 4)), ElementsAre(HasSubstr("save it as UTF-8")));
  EXPECT_THAT(faults_of("note = 'Zo\xeb'\n"), ElementsAre(HasSubstr("save it as UTF-8")));
  EXPECT_THAT(faults_of(R"(picture = "art\ship.png")"), ElementsAre(HasSubstr("write a path with /")));
  EXPECT_THAT(faults_of("based_on = 'a'\npicture = \"art\\top.png\""), ElementsAre(HasSubstr("write a path with /")));
}

TEST_F(LayeredFile, RefusesKeysThatNestDeeperThanTheStack) {
  std::string text = "\n[a";
  for (int depth = 0; depth < 400'000; ++depth) text += ".a";
  EXPECT_THAT(faults_of(text + "]"), ElementsAre(HasSubstr("b.toml:2: has over")));
}

TEST_F(LayeredFile, ANewLayerAddsItsNamesAfterTheOthers) {
  base.write("things/z.toml", "");
  for (const char* name : {"things/b.toml", "things/z.toml", "things/._b.toml", "things/c.txt"}) mod.write(name, "");
  EXPECT_THAT(toml_names(layers, "things"), ElementsAre("a", "z", "b"));
}

}  // namespace
}  // namespace myriad
