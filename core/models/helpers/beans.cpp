#include "models/helpers/beans.h"

#include <algorithm>
#include <utility>

#include "classes/generics.h"
#include "models/jdk/collections/contents.h"
#include "models/jdk/value_methods.h"
#include "models/unmodelled/fallback.h"
#include "models/unmodelled/signatures.h"

namespace joblens::library {
namespace {

std::string textOfElement(Invocation& in, const jvm::Annotation::Element& element) {
  if (element.isLiteral) return element.text;
  if (!element.constantOwner || in.classes[element.constantOwner].origin != jvm::Origin::User)
    throw Declined{};
  in.classes.withMembers(element.constantOwner);
  const jvm::FieldId field = in.classes.findField(element.constantOwner, element.text);
  if (!field) throw Declined{};
  return textOf(in, in.runtime.invoker->staticValue(field));
}

}  // namespace

const jvm::Annotation* findMark(Annotations annotations, std::string_view name) {
  const auto found = std::ranges::find(
      annotations, name, [](const jvm::Annotation& each) { return afterLast(each.name, ".$"); });
  return found != annotations.end() ? &*found : nullptr;
}

Annotations marksOfParameter(const jvm::Method& method, size_t index) {
  return index < method.parameterAnnotations.size() ? method.parameterAnnotations[index]
                                                    : Annotations();
}

std::vector<std::string> markTexts(Invocation& in, const jvm::Annotation* annotation,
                                   std::string_view element) {
  std::vector<std::string> texts;
  if (annotation == nullptr) return texts;
  for (const jvm::Annotation::Element& each : annotation->elements) {
    if (each.name == element) texts.push_back(textOfElement(in, each));
  }
  return texts;
}

std::string markText(Invocation& in, const jvm::Annotation* annotation, std::string_view element) {
  const std::vector<std::string> texts = markTexts(in, annotation, element);
  return texts.empty() ? "" : texts[0];
}

std::vector<ClassId> markClasses(const jvm::Annotation* annotation, std::string_view element) {
  std::vector<ClassId> found;
  if (annotation == nullptr) return found;
  for (const jvm::Annotation::Element& each : annotation->elements) {
    if (each.name == element && each.type.base) found.push_back(each.type.base);
  }
  return found;
}

std::vector<ClassId> lineageOf(Invocation& in, ClassId type) {
  std::vector<ClassId> lineage;
  for (; type && in.classes[type].origin == jvm::Origin::User; type = in.classes[type].superclass) {
    in.classes.withMembers(type);
    lineage.insert(lineage.begin(), type);
  }
  if (type && in.classes[type].origin == jvm::Origin::Unknown) throw Declined{};
  return lineage;
}

jvm::Methods constructorsOf(Invocation& in, ClassId type) {
  const jvm::Class& facts = in.classes[type];
  if (facts.origin != jvm::Origin::User || facts.isAbstract) return {};
  return in.classes.userMethods(type, jvm::kConstructor);
}

const jvm::Method* plainConstructorOf(Invocation& in, ClassId type) {
  for (const jvm::Method* constructor : constructorsOf(in, type)) {
    if (constructor->parameters.empty()) return constructor;
  }
  return nullptr;
}

jvm::Type typeOfParameter(Invocation& in, const jvm::Type& holder, const jvm::Method& method,
                          size_t index) {
  const std::vector<jvm::Type>& declared = in.classes.signatureOf(method).parameters;
  if (index >= declared.size()) throw Declined{};
  return jvm::memberType(in.classes, holder, method.owner, declared[index]);
}

jvm::Type typeOfField(Invocation& in, const jvm::Type& holder, jvm::FieldId field) {
  return jvm::memberType(in.classes, holder, in.classes[field].owner,
                         in.classes.genericTypeOf(field));
}

jvm::Type argumentOf(Invocation& in, const jvm::Type& type, std::string_view supertype,
                     size_t index) {
  for (const ClassId ancestor : in.classes.ancestors(type.base)) {
    if (afterLast(in.classes[ancestor].name, ".") != supertype) continue;
    const std::optional<jvm::Type> view =
        ancestor == type.base ? type : jvm::viewAs(in.classes, type, ancestor);
    if (view && index < view->typeArguments().size())
      return jvm::upperBound(in.classes, view->typeArguments()[index]);
  }
  return {};
}

bool isNamed(Invocation& in, const jvm::Type& type, std::string_view simpleName) {
  return type.base && type.dimensions == 0 &&
         afterLast(in.classes[type.base].name, ".") == simpleName;
}

Value callMember(Invocation& in, const jvm::Method& method, Value receiver,
                 const Values& arguments) {
  const ControlScope scope(in.runtime, in.basis);
  const Value result = in.runtime.invoker->invokeMember(method, receiver, arguments);
  // It was made by the job's call, and not where its class is declared.
  if (method.name == jvm::kConstructor) in.heap.change(result.object()).location = in.location;
  return result;
}

Value computeApart(Invocation& in, const jvm::Type& type, const std::function<Value()>& compute) {
  const Basis before = in.basis;
  Value part;
  try {
    part = compute();
  } catch (const Declined&) {
    in.spend(50);
    part = in.heap.unknown({describeCall(in.runtime, in.call), in.location,
                            type.dimensions == 0 ? type.base : ClassId()},
                           in.basis != before ? in.basis : assumeUnknownResult(in));
  }
  return in.runtime.restingOn(part, std::exchange(in.basis, before));
}

std::vector<std::pair<std::string, Value>> givenSystemProperties(Invocation& in) {
  constexpr std::string_view kPrefix = "property:";
  std::vector<std::pair<std::string, Value>> found;
  for (const auto& [id, answer] : in.runtime.settings.answers) {
    if (!id.starts_with(kPrefix)) continue;
    const std::string key = id.substr(kPrefix.size());
    if (const std::optional<Value> value = askOutside(in, {Outside::Property}, key))
      found.emplace_back(key, *value);
  }
  const Values items = in.object(in.sendStatic("java.lang.System", "getProperties")).elements;
  for (size_t i = 0; i + 1 < items.size(); i += 2) {
    if (!items[i + 1].isNull()) found.emplace_back(in.text(items[i]), items[i + 1]);
  }
  return found;
}

}  // namespace joblens::library
