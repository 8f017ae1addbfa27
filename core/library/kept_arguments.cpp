#include "library/kept_arguments.h"

#include <algorithm>

#include "library/signatures.h"

namespace joblens::library {
namespace {

// Their classes work on a cluster, whether or not the class table has them.
constexpr std::string_view kVendorPackages[] = {
    "org.apache.",      "com.ververica.cdc.", "com.amazonaws.services.schemaregistry.",
    "software.amazon.", "io.delta.",          "com.starrocks."};
// More than this many are not a connector's settings.
constexpr size_t kMostKept = 64;

bool carriesUserCode(Invocation& in, Value value) {
  if (!value.isObject()) return false;
  const jvm::Object& object = in.heap[value.object()];
  const jvm::Class& type = in.classes[object.type];
  if (type.origin == jvm::Origin::User) return type.kind != jvm::ClassKind::Enum;
  if (std::ranges::any_of(object.slots,
                          [](const jvm::Slot& slot) { return slot.value.isObject(); }))
    return true;
  return type.origin == jvm::Origin::Unknown &&
         std::ranges::none_of(kVendorPackages, [&](std::string_view vendor) {
           return type.name.starts_with(vendor);
         });
}

// Only what is declared Serializable is taken to be shipped. Anything else may only be read.
bool isShipped(Invocation& in, Value value, std::string_view parameter) {
  if (!carriesUserCode(in, value)) return false;
  const ClassId declared = parameter.empty() ? in.heap.classOf(value) : in.classes.find(parameter);
  return declared && in.classes.isSerializable(declared) != jvm::Answer::No;
}

// "setKeySerializer" gives "keySerializer".
std::string fieldNameFor(const Invocation& in, std::string_view parameter) {
  std::string_view name = parameter.empty() ? "argument" : afterLast(parameter, ".$");
  for (const std::string_view verb : {"set", "with"}) {
    if (in.call.name.starts_with(verb) && in.call.name.size() > verb.size())
      name = in.call.name.substr(verb.size());
  }
  return concat({toLower(name.substr(0, 1)), name.substr(1)});
}

// The real field if one has the value's type, else one that stands for wherever it really goes.
void keepIn(Invocation& in, Value holder, const std::string& name, Value value, Span span) {
  const jvm::Object& object = in.heap[holder.object()];
  if (object.slots.size() >= kMostKept) return;
  ClassId base;
  jvm::FieldId chosen;
  for (const ClassId type : in.classes.ancestors(object.type)) {
    if (in.classes[type].origin == jvm::Origin::User) continue;
    if (!base) base = type;
    for (const jvm::FieldId id : in.classes[type].fields) {
      const jvm::Field& field = in.classes[id];
      if (field.isStatic) continue;
      const bool isFree = in.heap.slot(holder.object(), id) == nullptr;
      const bool isSetter = in.call.name.starts_with("set") || in.call.name.starts_with("with");
      const bool fits = field.type == "java.lang.Object"
                            ? field.name == name && (isFree || isSetter)
                            : isFree && in.is(value, field.type);
      if (fits && !chosen) chosen = id;
    }
  }
  if (!chosen) {
    chosen = in.classes.addField(
        {.name = name, .owner = base, .type = "java.lang.Object", .isPrivate = true});
  }
  in.heap.set(holder.object(), chosen, in.runtime.restingOn(value, in.runtime.control), span);
}

void cleanArgument(Invocation& in, size_t index) {
  const ClassId levels =
      in.classes.require("org.apache.flink.api.common.ExecutionConfig$ClosureCleanerLevel");
  const Value arguments[] = {in[index], in.heap.enumConstant(levels, "RECURSIVE"),
                             Value::ofBoolean(true)};
  const Span spans[] = {in.call.spanOf(index)};
  in.runtime.model->call({CallKind::Static,
                          in.classes.require("org.apache.flink.api.java.ClosureCleaner"),
                          "clean",
                          {},
                          arguments,
                          spans,
                          in.call.site});
}

}  // namespace

void keepArguments(Invocation& in, const jvm::LibraryMethod* signature, Value holder) {
  for (size_t i = 0; i < in.count(); ++i) {
    const std::string_view parameter = signature != nullptr ? parameterType(*signature, i) : "";
    if (!isShipped(in, in[i], parameter)) continue;
    if (signature != nullptr && signature->cleans) cleanArgument(in, i);
    // What a class does with its arguments is not known unless the class is.
    if (in.classes[in.heap.classOf(holder)].origin != jvm::Origin::Unknown &&
        in.classes[in.call.owner].origin != jvm::Origin::Unknown)
      keepIn(in, holder, fieldNameFor(in, parameter), in[i], in.call.spanOf(i));
  }
}

void passOnKept(Invocation& in, Value builder, Value built) {
  for (const jvm::Slot& slot : in.heap[builder.object()].slots) {
    if (isShipped(in, slot.value, ""))
      keepIn(in, built, in.classes[slot.field].name, slot.value, slot.span);
  }
}

}  // namespace joblens::library
