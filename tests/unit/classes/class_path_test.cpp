#include <gtest/gtest.h>

#include <algorithm>

#include "base/settings.h"
#include "classes/classes.h"

namespace joblens::jvm {
namespace {

using Names = std::vector<std::string>;

// Has the classes that it is given, each with the field `size`, and notes what it is asked.
class Shelf final : public ClassLoader {
 public:
  Shelf(Classes& classes, Names names) : classes_(classes), names_(std::move(names)) {
    classes.addLoader(*this);
  }

  ClassId load(std::string_view name) override {
    asked.emplace_back(name);
    if (std::ranges::find(names_, name) == names_.end()) return {};
    return classes_.add({.name = std::string(name), .loader = this});
  }
  void loadMembers(ClassId id) override {
    if (classes_[id].fields.empty())
      classes_.addField({.name = "size", .owner = id, .type = "int"});
  }
  void link(ClassId /*id*/) override {}

  Names asked;

 private:
  Classes& classes_;
  Names names_;
};

class ClassPathTest : public testing::Test {
 protected:
  Settings settings;
  Classes classes{*settings.release};
};

TEST_F(ClassPathTest, ALoaderIsAskedOnlyOnceAndOnlyForWhatIsUsed) {
  const Shelf shelf(classes, {"a.Used", "a.Unused"});
  const ClassId used = classes.find("a.Used");
  EXPECT_TRUE(used);
  EXPECT_EQ(classes.require("a.Used"), used);
  EXPECT_FALSE(classes.find("a.Missing"));
  EXPECT_FALSE(classes.find("a.Missing"));
  EXPECT_EQ(shelf.asked, (Names{"a.Used", "a.Missing"}));
}

TEST_F(ClassPathTest, MembersAreLoadedWhenOneIsLookedFor) {
  const Shelf shelf(classes, {"a.Box"});
  const ClassId box = classes.find("a.Box");
  EXPECT_TRUE(classes[box].fields.empty());
  EXPECT_TRUE(classes.findField(box, "size"));
}

TEST_F(ClassPathTest, LoadersComeInTheirOrderAndThenTheTable) {
  const Shelf first(classes, {"a.Both"});
  const Shelf second(classes, {"a.Both", "a.Second"});
  EXPECT_EQ(classes[classes.find("a.Both")].loader, &first);
  EXPECT_EQ(classes[classes.find("a.Second")].loader, &second);

  const ClassId list = classes.find("java.util.ArrayList");
  EXPECT_EQ(classes[list].origin, Origin::Library);
  EXPECT_TRUE(classes.inherits(list, "java.util.Collection"));
}

TEST_F(ClassPathTest, AMissingClassThatIsRequiredIsUnknown) {
  const ClassId missing = classes.require("a.Missing");
  EXPECT_EQ(classes[missing].origin, Origin::Unknown);
  EXPECT_EQ(classes.require("a.Missing"), missing);
  EXPECT_EQ(classes.unknownAncestor(classes.add({.name = "a.Child", .superclass = missing})),
            missing);
}

TEST_F(ClassPathTest, CircularInheritanceEnds) {
  const ClassId egg = classes.add({.name = "Egg"});
  const ClassId hen = classes.add({.name = "Hen", .superclass = egg});
  classes[egg].superclass = hen;
  EXPECT_EQ(classes.ancestors(hen), (std::vector{hen, egg}));
}

TEST_F(ClassPathTest, AnArrayClassHasItsBinaryName) {
  EXPECT_EQ(classes[classes.require("int[][]")].name, "[[I");
  EXPECT_EQ(classes[classes.require("a.Rule[]")].name, "[La.Rule;");
  EXPECT_EQ(erasedName(classes, typeOf(classes, classes.require("int[][]"))), "int[][]");
}

}  // namespace
}  // namespace joblens::jvm
