#include "classes/table/class_table.h"

#include <gtest/gtest.h>

#include "base/embedded.h"
#include "base/text.h"

namespace joblens::jvm {
namespace {

constexpr std::string_view kStream = "org.apache.flink.streaming.api.datastream.DataStream";

std::vector<std::string_view> linesOf(std::string_view file) {
  return split(trim(embeddedText(file)), '\n');
}

TEST(ClassTable, FindsEveryClassAndItsSupertypes) {
  const std::vector<std::string_view> lines = linesOf("classes/table/classes.txt");
  ASSERT_GT(lines.size(), 2000U);
  for (const std::string_view line : lines) {
    const std::string_view name = line.substr(0, line.find_first_of(" ["));
    const std::optional<LibraryClass> found = findLibraryClass(name, releases().back());
    ASSERT_TRUE(found) << name;
    for (const std::string_view parent : found.value_or(LibraryClass()).interfaces)
      EXPECT_TRUE(findLibraryClass(parent, releases().back())) << name << " implements " << parent;
  }
}

TEST(ClassTable, HasTheResultOfEveryFactory) {
  for (const std::string_view line : linesOf("classes/table/factories.txt"))
    EXPECT_TRUE(findLibraryClass(afterLast(line, " "), releases().back())) << line;
  EXPECT_EQ(factoryResult("java.util.List", "of", 2), "java.util.ImmutableCollections$List12");
  EXPECT_EQ(factoryResult("java.util.List", "of", 3), "java.util.ImmutableCollections$ListN");
  EXPECT_EQ(factoryResult("java.util.List", "o", 3), "");
}

TEST(ClassTable, LacksOtherNames) {
  for (const std::string_view name : {"", ".", "A", "zzz", "com.acme.String", "java.lang.String[]"})
    EXPECT_FALSE(findLibraryClass(name, releases().front())) << name;
  EXPECT_TRUE(libraryClassesNamed("").empty());
  EXPECT_TRUE(libraryMethods("com.acme.Job", "main").empty());
}

TEST(ClassTable, PrefersWhatAJobMeans) {
  EXPECT_EQ(libraryClassesNamed("Configuration").at(0),
            "org.apache.flink.configuration.Configuration");
  EXPECT_EQ(libraryClassesNamed("Time").at(0),
            "org.apache.flink.streaming.api.windowing.time.Time");
}

TEST(ClassTable, KnowsWhichReleasesHaveAMethod) {
  const Method iterate = libraryMethods(kStream, "iterate").at(0);
  EXPECT_NE(iterate.releases & findRelease("1.20")->bit, 0);
  EXPECT_EQ(iterate.releases & findRelease("2.0")->bit, 0);
}

TEST(ClassTable, SpellsOutTypes) {
  const Method merge = libraryMethods(kStream, "union").at(0);
  EXPECT_TRUE(merge.isVarargs);
  EXPECT_EQ(merge.parameters.at(0), concat({kStream, "[]"}));
  EXPECT_EQ(merge.returns, kStream);
  EXPECT_EQ(abstractLibraryMethods("org.apache.flink.api.common.functions.MapFunction").at(0).name,
            "map");
}

}  // namespace
}  // namespace joblens::jvm
