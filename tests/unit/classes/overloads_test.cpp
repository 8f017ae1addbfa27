#include "classes/overloads.h"

#include <gtest/gtest.h>

#include "base/settings.h"

namespace joblens::jvm {
namespace {

class OverloadTest : public testing::Test {
 protected:
  // As source declares it. An erased Object would be vague.
  Type type(std::string_view name) {
    return name == "java.lang.Object" ? typeOf(classes, classes.require(name))
                                      : typeNamed(classes, name);
  }

  // Adds the method `f` with one parameter.
  const Method* declare(std::string_view parameter, bool isVarargs = false) {
    return &classes.addMethod({.name = "f", .isVarargs = isVarargs, .owner = owner},
                              {.parameters = {type(parameter)}});
  }

  Overload choose(const std::vector<Type>& arguments) {
    return chooseOverload(classes, classes.ownMethods(owner, "f"), arguments);
  }

  Settings settings;
  Classes classes{*settings.release};
  ClassId owner = classes.add({.name = "Owner"});
};

TEST_F(OverloadTest, WideningComesBeforeBoxingAndThatBeforeVariableArguments) {
  const Method* many = declare("int[]", true);
  EXPECT_EQ(choose({type("int")}).method, many);
  const Method* boxed = declare("java.lang.Integer");
  EXPECT_EQ(choose({type("int")}).method, boxed);
  const Method* wide = declare("long");
  EXPECT_EQ(choose({type("int")}).method, wide);
  EXPECT_EQ(choose({}).method, many);
}

TEST_F(OverloadTest, TheMostSpecificWinsWhereverItStands) {
  declare("java.lang.Object");
  const Method* list = declare("java.util.List");
  const Method* collection = declare("java.util.Collection");
  EXPECT_EQ(choose({type("java.util.ArrayList")}).method, list);
  EXPECT_EQ(choose({type("java.util.HashSet")}).method, collection);
  EXPECT_EQ(choose({{.form = Type::Form::Null}}).method, list);
}

TEST_F(OverloadTest, AVagueArgumentMakesAGuessOnlyAmongSeveral) {
  declare("int");
  EXPECT_FALSE(choose({Type()}).isGuess);
  declare("java.lang.String");
  EXPECT_TRUE(choose({Type()}).isGuess);
  EXPECT_FALSE(choose({type("int")}).isGuess);
}

TEST_F(OverloadTest, AMethodThatDoesNotFitIsGivenButDoesNotApply) {
  const Method* narrow = declare("int");
  EXPECT_EQ(choose({type("long")}).method, narrow);
  EXPECT_FALSE(choose({type("long")}).applies);
  EXPECT_EQ(choose({type("int"), type("int")}).method, nullptr);
}

TEST_F(OverloadTest, ArraysOfPrimitivesNeitherWidenNorBox) {
  EXPECT_TRUE(fits(classes, type("java.lang.String[]"), type("java.lang.Object[]"), false));
  EXPECT_TRUE(fits(classes, type("int[]"), type("java.lang.Object"), false));
  EXPECT_FALSE(fits(classes, type("int[]"), type("long[]"), true));
  EXPECT_FALSE(fits(classes, type("int[]"), type("java.lang.Object[]"), true));
}

TEST_F(OverloadTest, ALibrarysRemoveTellsAnIndexFromAnElement) {
  const auto parameterFor = [&](std::string_view argument) {
    const std::vector arguments{type(argument)};
    const Method* method =
        chooseLibraryOverload(classes, classes.require("java.util.List"), "remove", arguments);
    return method != nullptr ? method->parameters.at(0) : "nothing";
  };
  EXPECT_EQ(parameterFor("int"), "int");
  EXPECT_EQ(parameterFor("java.lang.Integer"), "java.lang.Object");
}

}  // namespace
}  // namespace joblens::jvm
