// Flink's TypeExtractor, on the class model. Each function throws TypeError where Flink throws, and
// gives an Unknown type, or one with Unknown parts, where the input does not show enough.
#pragma once

#include <functional>
#include <map>

#include "types/reflection.h"
#include "types/type_info.h"

namespace joblens::types {

// By the names of a class's type parameters. Null for one that Flink cannot work out.
using TypeArguments = std::vector<std::pair<std::string_view, TypeRef>>;

struct Factories {
  // Runs a TypeInfoFactory of the input for a type.
  std::function<TypeRef(jvm::ClassId factory, const jvm::Type&, const TypeArguments&)> run;
  // From pipeline.serialization-config: the factory's name for a class's name.
  std::map<std::string, std::string> registered;
};

// Where a kind of function has its input and result types.
struct FunctionKind {
  // Its interface or abstract class, named from after "org.apache.flink.".
  std::string_view base;
  // Positions among that class's type parameters. A second input follows the first.
  uint8_t input = 0;
  uint8_t result = 1;
  // The class of its method's last parameter, where the result goes there and is not returned.
  std::string_view collector;
};

// A function's one or two inputs. Each may be null.
struct InputTypes {
  TypeRef first;
  TypeRef second;
};

class Extractor {
 public:
  Extractor(jvm::Classes& classes, const Release& release, const Factories& factories)
      : classes_(classes), release_(release), factories_(factories) {}

  // As TypeInformation.of(Class).
  TypeRef ofClass(const jvm::Type& type);
  // As for an object of the class that is neither a tuple nor a row.
  TypeRef ofInstance(const jvm::Type& type);
  // What a class gives a type parameter of its supertype, as a TypeHint does.
  TypeRef ofArgument(jvm::ClassId type, std::string_view base, size_t position);
  // The result of a function's class or a lambda's.
  TypeRef resultOf(jvm::ClassId function, const FunctionKind& kind, const InputTypes& inputs);
  // A type that is only its class, as an enum's is.
  TypeRef named(Category category, const jvm::Type& type);
  // As new GenericTypeInfo(Class).
  TypeRef generic(const jvm::Type& type, Fallback why, std::vector<RuleResult> rules = {});
  // A POJO type with these fields, in any order.
  TypeRef pojo(jvm::ClassId type, std::vector<Component> fields, std::vector<RuleResult> rules = {},
               Category category = Category::Pojo);
  // Whether @TypeInfo or the configuration has the say for this class.
  bool hasFactory(const jvm::Type& type);

 private:
  // From a type. These are in extractor.cpp.
  TypeRef extract(Hierarchy hierarchy, const Reflected& type);
  TypeRef extractClass(const Hierarchy& hierarchy, const Reflected& type);
  TypeRef extractTuple(const Hierarchy& hierarchy, const Reflected& type);
  TypeRef extractCollection(const Reflected& type);
  TypeRef extractAvro(const Reflected& type);
  TypeRef extractPojo(Hierarchy hierarchy, const Reflected& type);
  TypeRef extractField(Hierarchy hierarchy, jvm::FieldId id);
  TypeRef extractArgument(Hierarchy hierarchy, const Reflected& argument);
  // Extends the hierarchy up to the class that has a factory. No ID where none has.
  jvm::ClassId closestFactory(Hierarchy& hierarchy, const Reflected& type);
  TypeRef fromFactory(const Hierarchy& hierarchy, jvm::ClassId factory, const Reflected& type,
                      const Reflected& annotated);

  // From a function and its inputs. These are in function_types.cpp.
  Reflected argumentOf(Hierarchy& hierarchy, jvm::ClassId type, jvm::ClassId base, size_t position);
  TypeRef resultOfLambda(const jvm::Class& lambda, jvm::ClassId base, const FunctionKind& kind);
  void checkInput(jvm::ClassId function, jvm::ClassId base, size_t position, const TypeRef& input);
  // Throws where no input has it.
  TypeRef fromInputs(const Hierarchy& hierarchy, const Reflected& variable);
  TypeRef findInInput(const Reflected& variable, Hierarchy hierarchy, const Reflected& declared,
                      const TypeRef& input);

  jvm::Classes& classes_;
  const Release& release_;
  const Factories& factories_;
  InputTypes inputs_;
  // The element classes of collections that are being extracted, each from a fresh start.
  std::vector<std::string> restarts_;
  size_t depth_ = 0;
  size_t steps_ = 0;
};

inline constexpr std::string_view kTuple = "org.apache.flink.api.java.tuple.Tuple";
inline constexpr std::string_view kStackOverflow = "java.lang.StackOverflowError";

// Extends the hierarchy from a tuple's subclass to the TupleN that it extends, and gives that.
Reflected climbToTuple(jvm::Classes& classes, Hierarchy& hierarchy, const Reflected& type);

}  // namespace joblens::types
