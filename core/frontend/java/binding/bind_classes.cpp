#include <algorithm>

#include "base/limits.h"
#include "classes/primitives.h"
#include "frontend/java/binding/binder.h"

namespace joblens::java {
namespace {

bool mayBeConstant(const Node& node) {
  switch (node.kind) {
    case Syntax::Boolean:
    case Syntax::Integer:
    case Syntax::Real:
    case Syntax::Character:
    case Syntax::String:
    case Syntax::Name:
    case Syntax::Member:
    case Syntax::Type:
      return true;
    case Syntax::Chain:
    case Syntax::Unary:
    case Syntax::Binary:
    case Syntax::Operand:
    case Syntax::Conditional:
    case Syntax::Cast:
    case Syntax::List:
    case Syntax::Parentheses:
      return std::ranges::all_of(node.children, mayBeConstant);
    default:
      return false;
  }
}

}  // namespace

Binder::Binder(Declarations& declarations, const Unit& unit, size_t depth)
    : declarations_(declarations),
      runtime_(declarations.runtime),
      classes_(declarations.classes),
      unit_(unit),
      depth_(depth) {}

void Binder::ensureBound(Declarations& declarations, ClassInfo& info) {
  if (info.binding != ClassInfo::Binding::Pending) return;
  declarations.complete(info);
  Binder(declarations, info.unit()).bindClass(info);
}

void Binder::bindClass(ClassInfo& info) {
  const DepthGuard guard(depth_, limits::kCallDepth, classes_[info.id].location);
  info.binding = ClassInfo::Binding::Running;
  declarations_.complete(info);
  const bool isInsideCode = !contexts_.empty();
  contexts_.push_back({Context::Kind::Class, &info});
  if (ClassInfo* super = declarations_.infoOf(classes_[info.id].superclass)) {
    ensureBound(declarations_, *super);
    // A local superclass's constructor must be handed what it captured.
    for (size_t i = 0; info.isLocal && i < super->captures.size(); ++i)
      reach(*super->captures[i].local, classes_[info.id].location);
  }
  const size_t declaredFields = info.fields.size();
  for (size_t i = 0; i < declaredFields; ++i) constantOf(info.fields[i]);

  size_t method = 0;
  for (const Node& member : info.members()) {
    if (member.is(Syntax::Method)) {
      bindMethod(info.methods[method++]);
    } else if (!member.is(Syntax::Class)) {
      bindInitializer(info, member);
    } else if (isInsideCode) {
      // Its code can see locals, which are gone once this binder is.
      bindClass(declarations_.declareMember(info, member));
    }
  }
  contexts_.pop_back();
  orderHiddenFields(info);
  info.binding = ClassInfo::Binding::Done;
}

void Binder::bindInitializer(ClassInfo& info, const Node& member) {
  const bool isField = member.is(Syntax::Variable) || member.is(Syntax::EnumConstant);
  if (!isField && !member.is(Syntax::Initializer)) return;
  const FieldId field = isField ? declarations_.fieldNamed(info.id, member.text) : FieldId();
  const FieldInfo* declared = field ? declarations_.infoOf(field) : nullptr;
  const bool isStatic = declared != nullptr
                            ? classes_[field].isStatic || hasBuilderDefault(*declared)
                            : member.has(kStatic);
  contexts_.push_back({.kind = Context::Kind::Code, .owner = &info, .isStatic = isStatic});
  Binding& binding = bindingOf(member);
  binding.access.field = field;
  const Block block(*this);
  if (member.is(Syntax::EnumConstant)) {
    const EnumConstantSyntax constant(member);
    plainArguments(member, constant.arguments);
    binding.owner =
        constant.body ? anonymousClass(constant.body, typeOf(info.id), member) : info.id;
    construction(member, constant.arguments, typeOf(info.id));
  } else if (isField) {
    expression(VariableSyntax(member).initializer,
               declared != nullptr ? declared->valueType : Type());
  } else {
    statement(operandOf(member));
  }
  info.initializerSlots = std::max(info.initializerSlots, here().slots);
  contexts_.pop_back();
}

void Binder::bindMethod(MethodInfo& info) {
  checkOverride(info);
  contexts_.push_back({.kind = Context::Kind::Code,
                       .owner = info.owner,
                       .method = info.node,
                       .isStatic = info.method->isStatic,
                       .isConstructor = info.method->name == jvm::kConstructor,
                       .returns = classes_.signatureOf(*info.method).returns});
  const Block block(*this);
  for (const Node& parameter : parametersOf(*info.owner, *info.node)) variable(parameter);
  statement(MethodSyntax(*info.node).body);
  info.slots = here().slots;
  contexts_.pop_back();
}

// Overriding a method, such as open(Configuration), needs a release that has it, as a call would.
void Binder::checkOverride(const MethodInfo& info) {
  if (findAnnotation(MethodSyntax(*info.node).annotations, "Override") == nullptr) return;
  const jvm::Method& method = *info.method;
  ReleaseSet having = 0;
  for (const jvm::Method* inherited : classes_.libraryMethods(method.owner, method.name)) {
    const bool matches = std::ranges::equal(inherited->parameters, method.parameters,
                                            [&](std::string_view erased, std::string_view own) {
                                              return erased == "java.lang.Object" || erased == own;
                                            });
    if (matches) having |= inherited->releases;
  }
  if (having == 0 || classes_.userMethods(method.owner, method.name).size() > 1) return;
  runtime_.fittingReleases &= having;
  if ((having & runtime_.release.bit) != 0) return;
  runtime_.diagnostics.add(Severity::Warning,
                           Message("java.overrides-nothing",
                                   {{"method", method.name}, {"flink", runtime_.release.name}}),
                           unit_.nameLocation(*info.node));
}

std::optional<Value> Binder::constantOf(FieldInfo& field) {
  if (field.triedAsConstant) return field.constant;
  const Type& type = classes_[field.id].genericType;
  const bool isCandidate =
      field.node != nullptr && field.node->is(Syntax::Variable) && classes_[field.id].isFinal &&
      (type.holds(Kind::String) || (type.is(Type::Form::Primitive) && type.dimensions == 0)) &&
      !hasBuilderDefault(field) && mayBeConstant(VariableSyntax(*field.node).initializer);
  if (isCandidate && (contexts_.empty() || here().owner != field.owner)) {
    Binder other(declarations_, field.owner->unit(), depth_ + 8);
    other.contexts_.push_back({Context::Kind::Class, field.owner});
    return other.constantOf(field);
  }
  field.triedAsConstant = true;
  if (!isCandidate) return std::nullopt;
  const Node& initializer = VariableSyntax(*field.node).initializer;
  contexts_.push_back({.kind = Context::Kind::Code, .owner = field.owner});
  expression(initializer);
  contexts_.pop_back();
  if (const Value* value = constantAt(initializer))
    field.constant = jvm::convertNumber(*value, type.kind);
  return field.constant;
}

}  // namespace joblens::java
