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
  for (; method < info.methods.size(); ++method) describeGenerated(info.methods[method]);
  contexts_.pop_back();
  orderHiddenFields(info);
  info.binding = ClassInfo::Binding::Done;
}

void Binder::bindInitializer(ClassInfo& info, const Node& member) {
  const Node& code = member.is(Syntax::Variable) ? member[part::kInitializer] : member[0];
  if (!code) return;
  const FieldId field =
      member.is(Syntax::Initializer) ? FieldId() : declarations_.fieldNamed(info.id, member.text);
  const bool isStatic = field ? classes_[field].isStatic : member.has(kStatic);
  contexts_.push_back({.kind = Context::Kind::Code,
                       .owner = &info,
                       .isStatic = isStatic,
                       .facts = {.name = isStatic ? "<clinit>" : "<init>",
                                 .isStatic = isStatic,
                                 .location = unit_.location(member)}});
  Binding& binding = bindingOf(member);
  binding.access.field = field;
  if (member.is(Syntax::EnumConstant)) {
    arguments(member, code.children, false);
    binding.owner = member[1] ? anonymousClass(member[1], info.id, member) : info.id;
    arguments(member, code.children, true);
  } else if (field) {
    const Block block(*this);
    expression(code);
  } else {
    statement(code);
  }
  if (field)
    note(jvm::FieldAccess{.field = field, .isWrite = true, .location = unit_.location(member)});
  info.initializerSlots = std::max(info.initializerSlots, here().slots);
  info.facts.push_back(std::move(here().facts));
  contexts_.pop_back();
}

void Binder::bindMethod(Method& method) {
  const Node& node = *method.node;
  ClassInfo& owner = *method.owner;
  checkOverride(method);
  contexts_.push_back({.kind = Context::Kind::Code,
                       .owner = &owner,
                       .method = &node,
                       .isStatic = method.isStatic,
                       .isConstructor = method.name == "<init>",
                       .facts = {.name = method.name,
                                 .parameterCount = method.parameters.size(),
                                 .isStatic = method.isStatic,
                                 .isPrivate = method.isPrivate,
                                 .location = unit_.location(node)}});
  const Block block(*this);
  for (const Node& parameter :
       (node.has(kCompact) ? (*owner.node)[part::kComponents] : node[part::kParameters]).children)
    variable(parameter);
  statement(node[part::kBody]);
  method.slots = here().slots;
  owner.facts.push_back(std::move(here().facts));
  contexts_.pop_back();
}

// Overriding a method, such as open(Configuration), needs a release that has it, as a call would.
void Binder::checkOverride(const Method& method) {
  if (findAnnotation((*method.node)[part::kMethodAnnotations], "Override") == nullptr) return;
  ReleaseSet having = 0;
  for (const jvm::LibraryMethod& inherited :
       classes_.libraryMethods(method.owner->id, method.name)) {
    const bool matches = std::ranges::equal(
        inherited.parameters, method.parameters, [&](std::string_view erased, const Type& own) {
          return erased == "java.lang.Object" || erased == declarations_.erasedName(own);
        });
    if (matches) having |= inherited.releases;
  }
  if (having == 0 || declarations_.methodsNamed(method.owner->id, method.name).size() > 1) return;
  runtime_.fittingReleases &= having;
  if ((having & runtime_.release.bit) != 0) return;
  runtime_.diagnostics.add(Severity::Warning,
                           Message("java.overrides-nothing",
                                   {{"method", method.name}, {"flink", runtime_.release.name}}),
                           unit_.nameLocation(*method.node));
}

void Binder::describeGenerated(const Method& method) {
  jvm::MethodFacts facts{.name = method.name,
                         .parameterCount = method.parameters.size(),
                         .isStatic = method.isStatic,
                         .location = classes_[method.owner->id].location};
  const bool writes =
      method.generated == Generated::Setter || method.generated == Generated::Constructor;
  for (const FieldId field : method.fields)
    facts.accesses.push_back(
        {.field = field, .isWrite = writes, .location = classes_[field].location});
  method.owner->facts.push_back(std::move(facts));
}

std::optional<Value> Binder::constantOf(FieldInfo& field) {
  if (field.triedAsConstant) return field.constant;
  const bool isCandidate =
      field.node != nullptr && field.node->is(Syntax::Variable) && classes_[field.id].isFinal &&
      (field.type.holds(Kind::String) ||
       (field.type.is(Type::Form::Primitive) && field.type.dimensions == 0)) &&
      findAnnotation((*field.node)[part::kVariableAnnotations], "Default") == nullptr &&
      mayBeConstant((*field.node)[part::kInitializer]);
  if (isCandidate && (contexts_.empty() || here().owner != field.owner)) {
    Binder other(declarations_, field.owner->unit(), depth_ + 8);
    other.contexts_.push_back({Context::Kind::Class, field.owner});
    return other.constantOf(field);
  }
  field.triedAsConstant = true;
  if (!isCandidate) return std::nullopt;
  const Node& initializer = (*field.node)[part::kInitializer];
  contexts_.push_back({.kind = Context::Kind::Code, .owner = field.owner, .isDead = true});
  expression(initializer);
  contexts_.pop_back();
  if (const Value* value = constantAt(initializer))
    field.constant = jvm::convertNumber(*value, field.type.kind);
  return field.constant;
}

}  // namespace joblens::java
