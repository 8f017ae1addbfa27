#include "models/flink/typing/scala_types.h"

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "models/flink/methods.h"
#include "models/flink/typing/operator_types.h"

namespace joblens::flink {
namespace {

using types::Category;

constexpr std::string_view kScalaTypes = "org.apache.flink.api.scala.typeutils.";

struct ScalaKind {
  std::string_view typeInformation;
  Category category;
  // Where the class does not hold it in `clazz`.
  std::string_view recordClass;
  // The fields with the types of its parts, and what the report calls those.
  std::string_view fields;
  std::string_view partNames;
};

constexpr ScalaKind kScalaKinds[] = {
    {"CaseClassTypeInfo", Category::CaseClass},
    {"TraversableTypeInfo", Category::Traversable, "", "elementTypeInfo"},
    {"OptionTypeInfo", Category::Option, "scala.Option", "elemTypeInfo", "value"},
    {"TryTypeInfo", Category::Try, "scala.util.Try", "elemTypeInfo", "value"},
    {"EitherTypeInfo", Category::ScalaEither, "", "leftTypeInfo rightTypeInfo", "left right"},
    {"EnumValueTypeInfo", Category::Enumeration},
    {"UnitTypeInfo", Category::Unit, "scala.runtime.BoxedUnit"},
};

// Reads one object, and gathers what that rests on.
class ScalaTypeReader {
 public:
  ScalaTypeReader(Session& session, Value object)
      : session_(session), runtime_(session.runtime), object_(object) {}

  FoundType read(const ScalaKind& kind) {
    types::TypeInfo type{kind.category, std::string(kind.recordClass)};
    if (kind.recordClass.empty()) {
      const jvm::ClassId record = classIn(runtime_, field("clazz")).base;
      if (!record) return {};
      const jvm::Class& declared = runtime_.classes[record];
      type.className = declared.name;
      type.location = declared.nameLocation;
      type.isInterface = declared.kind == jvm::ClassKind::Interface;
    }
    const std::vector<std::string_view> names = split(kind.partNames, ' ');
    for (const std::string_view name : split(kind.fields, ' ')) {
      if (!name.empty()) add(type, names[type.components.size()], field(name));
    }
    if (kind.category == Category::CaseClass && !addCaseFields(type)) return {};
    return {types::make(std::move(type)), basis_};
  }

 private:
  Value noted(Value value) {
    basis_ = runtime_.assumptions.merge(basis_, runtime_.assumptions.withoutRivals(value.basis));
    return value;
  }
  Value field(std::string_view name) { return noted(runtime_.heap.get(object_.object(), name)); }
  Value ask(Value sequence, std::string_view method, std::span<const Value> arguments = {}) {
    return noted(runtime_.invoker->invoke(sequence, method, arguments).value_or(Value()));
  }

  void add(types::TypeInfo& type, std::string_view name, Value part) {
    const FoundType found = typeIn(session_, part);
    basis_ = runtime_.assumptions.merge(basis_, found.basis);
    type.components.push_back({std::string(name), found.type});
  }

  bool addCaseFields(types::TypeInfo& type) {
    const Value count = ask(field("fieldNames"), "length");
    for (int64_t i = 0; count.isIntegral() && i < count.integer; ++i) {
      const Value index[] = {Value::ofInt(i)};
      const Value name = ask(field("fieldNames"), "apply", index);
      if (!name.isString()) return false;
      add(type, runtime_.heap.text(name), ask(field("fieldTypes"), "apply", index));
    }
    return count.isIntegral();
  }

  Session& session_;
  jvm::Runtime& runtime_;
  Value object_;
  Basis basis_;
};

// The Scala API's sum, min and max make these, and reduce with them.
template <Aggregation kAggregation>
Value makeAggregator(Step& step) {
  const FoundType record = typeIn(step.session, step[1]);
  step.runtime.assumptions.rely(record.basis);
  checkAggregation(step, record.type, kAggregation);
  return step.session.library.call({step.call.kind, step.call.owner, "<init>", step.call.receiver});
}

constexpr StaticMethod kAggregators[] = {
    {"streaming.api.functions.aggregation.SumAggregator",
     {"<init>", makeAggregator<Aggregation::Sum>}},
    {"streaming.api.functions.aggregation.ComparableAggregator",
     {"<init>", makeAggregator<Aggregation::Extreme>}},
};

}  // namespace

std::optional<FoundType> scalaTypeIn(Session& session, Value value) {
  jvm::Runtime& runtime = session.runtime;
  if (!value.isObject() || runtime.classes[runtime.heap.classOf(value)].loader == nullptr)
    return std::nullopt;
  const auto* kind = std::ranges::find_if(kScalaKinds, [&](const ScalaKind& each) {
    return runtime.heap.isInstance(value, concat({kScalaTypes, each.typeInformation}));
  });
  if (kind == std::end(kScalaKinds)) return std::nullopt;
  const DepthGuard guard(session.translationDepth, limits::kNesting, {});
  FoundType found = ScalaTypeReader(session, value).read(*kind);
  if (!found.basis && !runtime.isRehearsing()) session.scalaTypeObjects.emplace(found.type, value);
  return found;
}

const Area kAggregatorArea{{}, kAggregators};

}  // namespace joblens::flink
