#include "engine/entity/table.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>
#include <string>

#include "engine/core/random.hpp"

namespace myriad::entity {
namespace {

using Things = Table<struct ThingTag, int, std::string>;

TEST(Table, TheDefaultHandleNamesNothing) {
  Things things;
  things.add(1, "one");
  EXPECT_FALSE(Things::Id{});
  EXPECT_EQ(things.find({}), std::nullopt);
}

TEST(Table, RemovingKeepsTheColumnsDenseAndInStep) {
  Things things;
  for (int number = 0; number < 6; ++number) things.add(number, std::to_string(number));
  things.remove_if([&](Row row) { return things.get<int>(row) % 2 == 0; });
  EXPECT_THAT(std::vector(things.column<int>().begin(), things.column<int>().end()),
              testing::UnorderedElementsAre(1, 3, 5));
  for (Row row = 0; row < things.size(); ++row)
    EXPECT_EQ(things.get<std::string>(row), std::to_string(things.get<int>(row)));
}

TEST(Table, AgreesWithAMapThroughRandomEdits) {
  Things things;
  std::map<Things::Id, int> living;
  std::vector<Things::Id> dead;
  Random random(3);
  for (int edit = 0; edit < 5000; ++edit) {
    if (living.empty() || random.chance(0.52F)) {
      ASSERT_TRUE(living.emplace(things.add(edit, ""), edit).second);
    } else {
      const Row row = random.below(things.size());
      dead.push_back(things.id(row));
      living.erase(dead.back());
      things.remove(row);
    }
  }
  ASSERT_EQ(things.size(), living.size());
  for (const auto& [id, value] : living) EXPECT_EQ(things.get<int>(things.find(id).value()), value);
  for (const Things::Id id : dead) EXPECT_EQ(things.find(id), std::nullopt);
}

TEST(Table, NeverGivesOutAHandleTwiceEvenWhenGenerationsRunOut) {
  Things things;
  std::set<Things::Id> given;
  for (std::uint32_t life = 0; life < 3 * last_generation; ++life) {
    const Things::Id id = things.add(0, "");
    ASSERT_TRUE(id && given.insert(id).second);
    ASSERT_LT(id.slot(), 3U);
    things.remove(0);
  }
}

TEST(Table, ACopyGivesOutTheSameHandles) {
  Things things;
  things.add(1, "");
  things.add(2, "");
  things.remove(0);
  Things copy = things;
  EXPECT_EQ(copy.add(3, ""), things.add(3, ""));
}

TEST(Directory, RefusesMoreEntitiesThanItHasSlots) {
  Directory<struct ThingTag> directory;
  for (std::uint32_t slot = 0; slot < max_slots; ++slot) directory.add();
  EXPECT_THROW(directory.add(), Error);
}

}  // namespace
}  // namespace myriad::entity
