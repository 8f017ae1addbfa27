#include "frontend/java/names/declarations.h"

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "frontend/java/names/generated.h"
#include "frontend/java/names/overloads.h"

namespace joblens::java {
namespace {

template <typename Key, typename T>
T* findPointer(const std::unordered_map<Key, T*>& map, Key key) {
  const auto found = map.find(key);
  return found == map.end() ? nullptr : found->second;
}

jvm::ClassKind classKindOf(const Node& node) {
  if (node.has(kInterface)) return jvm::ClassKind::Interface;
  if (node.has(kEnum)) return jvm::ClassKind::Enum;
  return node.has(kRecord) ? jvm::ClassKind::Record : jvm::ClassKind::Class;
}

bool canBeInner(const Node& node) { return !node.has(kStatic | kInterface | kEnum | kRecord); }

std::string outerFieldName(const ClassInfo& info) {
  int depth = 0;
  for (const ClassInfo* outer = info.enclosing; outer->hasOuter; outer = outer->enclosing) ++depth;
  return "this$" + std::to_string(depth);
}

}  // namespace

Declarations::Declarations(const Program& program, jvm::Runtime& runtime)
    : runtime(runtime),
      classes(runtime.classes),
      program_(program),
      bindingTables_(runtime.sources.size()) {}

ClassInfo* Declarations::infoOf(ClassId id) const { return findPointer(byId_, id); }
FieldInfo* Declarations::infoOf(FieldId id) const { return findPointer(fieldsById_, id); }
Closure* Declarations::closureOf(ClassId id) const { return findPointer(closuresById_, id); }

Binding& Declarations::bindingOf(const Unit& unit, const Node& node) {
  std::vector<Binding*>& table = bindingTables_[unit.file.index];
  if (table.empty()) table.resize(unit.tree->nodeCount);
  Binding*& binding = table[node.index];
  if (binding == nullptr) binding = &bindings_.emplace_back();
  return *binding;
}

ClassInfo& Declarations::create(ClassInfo info, std::string name) {
  jvm::Class definition{.name = std::move(name),
                        .enclosing = info.enclosing != nullptr ? info.enclosing->id : ClassId()};
  if (info.node != nullptr) {
    definition.kind = classKindOf(*info.node);
    definition.isAbstract = info.node->has(kAbstract | kInterface);
    definition.isAnonymous = info.node->text.empty();
    definition.location = info.unit().location(*info.node);
  }
  info.id = classes.add(std::move(definition));
  ClassInfo& stored = infos_.emplace_back(std::move(info));
  byId_[stored.id] = &stored;
  if (stored.node != nullptr) byNode_[stored.node] = &stored;
  return stored;
}

ClassInfo& Declarations::declare(const TopLevelClass& top) {
  if (ClassInfo* known = findPointer(byNode_, top.node)) return *known;
  ClassInfo& info = create({.top = &top, .node = top.node},
                           concat({top.package, top.package.empty() ? "" : ".", top.node->text}));
  linkSupertypes(info, {});
  return info;
}

ClassInfo& Declarations::declareMember(ClassInfo& enclosing, const Node& node) {
  if (ClassInfo* known = findPointer(byNode_, &node)) return *known;
  const bool hasOuter =
      canBeInner(node) && !enclosing.node->has(kInterface) && !isUtilityClass(enclosing);
  ClassInfo& info =
      create({.top = enclosing.top, .node = &node, .enclosing = &enclosing, .hasOuter = hasOuter},
             concat({classes[enclosing.id].name, "$", node.text}));
  linkSupertypes(info, {});
  return info;
}

ClassInfo& Declarations::declareLocal(const TypeScope& scope, const Node& node, bool hasOuter,
                                      ClassId base) {
  const std::string& prefix = classes[scope.owner->id].name;
  const int number = ++localNumbers_[concat({prefix, " ", node.text})];
  ClassInfo& info =
      create({.top = scope.owner->top,
              .node = &node,
              .enclosing = scope.owner,
              .isLocal = true,
              .enclosingMethod = scope.method,
              .visibleLocalClasses = {scope.localClasses.begin(), scope.localClasses.end()},
              .hasOuter = hasOuter && canBeInner(node)},
             concat({prefix, "$", std::to_string(number), node.text}));
  linkSupertypes(info, base);
  return info;
}

ClassInfo& Declarations::declareGenerated(ClassInfo& enclosing, std::string_view name) {
  ClassInfo& info = create({.top = enclosing.top, .enclosing = &enclosing, .isComplete = true},
                           concat({classes[enclosing.id].name, "$", name}));
  classes[info.id].superclass = classes.require("java.lang.Object");
  return info;
}

Closure& Declarations::addClosure(ClassInfo& enclosing, const Node& node) {
  // Until its target type shows, a lambda counts as serializable, as every Flink function is.
  const ClassId id = classes.add({.name = classes[enclosing.id].name + "$$Lambda",
                                  .kind = jvm::ClassKind::Lambda,
                                  .superclass = classes.require("java.lang.Object"),
                                  .interfaces = {classes.require("java.io.Serializable")},
                                  .hooks = {.writeReplace = true},
                                  .isMethodReference = node.is(Syntax::MethodRef),
                                  .lacksTarget = true,
                                  .enclosing = enclosing.id,
                                  .location = enclosing.unit().location(node)});
  return *(closuresById_[id] = &closures_.emplace_back(Closure{id, &node, &enclosing}));
}

void Declarations::linkSupertypes(ClassInfo& info, ClassId base) {
  const Node& node = *info.node;
  const DepthGuard guard(depth_, limits::kNesting, info.unit().location(node));
  const auto link = [&](ClassId super, bool isInterface) {
    const std::vector<ClassId> above = supertypesSoFar(super);
    enforce(limits::kNesting, above.size(), info.unit().location(node));
    if (std::ranges::find(above, info.id) != above.end()) return;
    if (isInterface) {
      classes[info.id].interfaces.push_back(super);
    } else {
      classes[info.id].superclass = super;
    }
  };
  const auto resolve = [&](const Node& type) {
    // The class's own members are not in scope in its header, but its siblings are.
    const TypeScope outside{info.enclosing != nullptr ? info.enclosing : &info,
                            info.enclosingMethod, info.visibleLocalClasses};
    return namesakeImplementedBy(node,
                                 resolveClass(type.text, outside, info.unit().location(type)));
  };
  if (base && classes[base].kind == jvm::ClassKind::Enum)
    classes[info.id].kind = jvm::ClassKind::Enum;
  if (base) link(base, classes[base].kind == jvm::ClassKind::Interface);
  if (node[part::kExtends]) link(resolve(node[part::kExtends]), false);
  for (const Node& type : node[part::kImplements].children) link(resolve(type), true);
  if (!classes[info.id].superclass && !node.has(kInterface)) {
    link(classes.require(node.has(kEnum) ? "java.lang.Enum" : "java.lang.Object"), false);
  }
  info.typesByName.clear();
}

// Where the import is missing, the methods that a class declares tell which `Sink` it implements.
ClassId Declarations::namesakeImplementedBy(const Node& type, ClassId guessed) {
  const auto overridden = [&](ClassId candidate) {
    return std::ranges::count_if(type[part::kMembers].children, [&](const Node& member) {
      return member.is(Syntax::Method) && member.text != "<init>" &&
             std::ranges::any_of(classes.libraryMethods(candidate, member.text),
                                 [&](const jvm::LibraryMethod& method) {
                                   return method.parameters.size() ==
                                          member[part::kParameters].size();
                                 });
    });
  };
  ClassId best = guessed;
  for (const ClassId candidate : namesakesOf(guessed)) {
    if (candidate != guessed && isInRelease(candidate) && overridden(candidate) > overridden(best))
      best = candidate;
  }
  return best;
}

// Unlike Classes::ancestors it keeps nothing, so it can be used while supertypes are being linked.
std::vector<ClassId> Declarations::supertypesSoFar(ClassId id) {
  std::vector<ClassId> found{id};
  const auto add = [&](ClassId type) {
    if (type && std::ranges::find(found, type) == found.end()) found.push_back(type);
  };
  for (size_t next = 0; next < found.size();) {
    const jvm::Class& type = classes[found[next++]];
    add(type.superclass);
    for (const ClassId interface : type.interfaces) add(interface);
  }
  return found;
}

ClassInfo& Declarations::complete(ClassInfo& info) {
  if (info.isComplete) return info;
  const std::vector<ClassId> types = supertypesSoFar(info.id);
  // Supertypes first, since a generated member can depend on theirs.
  for (auto type = types.rbegin(); type != types.rend(); ++type) {
    ClassInfo* next = infoOf(*type);
    if (next == nullptr || next->isComplete) continue;
    next->isComplete = true;
    addMembers(*next);
    for (const ClassId super : supertypesSoFar(next->id)) {
      if (super != next->id && infoOf(super) != nullptr) infoOf(super)->subclasses.push_back(next);
    }
  }
  return info;
}

void Declarations::addMembers(ClassInfo& info) {
  const TypeScope scope{&info};
  const auto addVariable = [&](const Node& node, uint32_t flags) {
    addField(
        info,
        {.name = std::string(node.text),
         .isStatic = (flags & kStatic) != 0,
         .isTransient = (flags & kTransient) != 0,
         .isFinal = (flags & kFinal) != 0,
         .isPrivate = (flags & kPrivate) != 0,
         .location = info.unit().location(node)},
        node.is(Syntax::EnumConstant) ? typeOf(info.id) : resolveType(node[part::kType], scope),
        &node);
  };
  for (const Node& component : (*info.node)[part::kComponents].children)
    addVariable(component, kFinal | kPrivate);
  for (const Node& member : info.members()) {
    if (member.is(Syntax::EnumConstant)) addVariable(member, kStatic | kFinal);
    if (member.is(Syntax::Variable))
      addVariable(member, member.flags | impliedFieldFlags(info, member));
    if (member.is(Syntax::Method)) addMethod(info, member);
  }
  addGeneratedMembers(*this, info);
  classes[info.id].hasDefaultConstructor =
      !info.hasOuter && std::ranges::any_of(info.methods, [](const Method& method) {
        return method.name == "<init>" && method.parameters.empty() && !method.isPrivate;
      });
  if (info.hasOuter) {
    info.outerField = addField(info,
                               {.name = outerFieldName(info),
                                .role = jvm::FieldRole::Outer,
                                .isFinal = true,
                                .location = classes[info.id].location},
                               typeOf(info.enclosing->id), nullptr)
                          .id;
  }
}

FieldInfo& Declarations::addField(ClassInfo& owner, jvm::Field field, const Type& type,
                                  const Node* node) {
  field.owner = owner.id;
  field.type = erasedName(type);
  FieldInfo& info =
      owner.fields.emplace_back(FieldInfo{classes.addField(std::move(field)), &owner, node, type});
  return *(fieldsById_[info.id] = &info);
}

void Declarations::addMethod(ClassInfo& info, const Node& node) {
  const TypeScope scope{&info, &node};
  Method method{.name = std::string(node.text),
                .owner = &info,
                .node = &node,
                .returns = resolveType(node[part::kType], scope),
                .isStatic = node.has(kStatic) || (isUtilityClass(info) && node.text != "<init>"),
                .isPrivate = node.has(kPrivate)};
  for (const Node& parameter :
       (node.has(kCompact) ? (*info.node)[part::kComponents] : node[part::kParameters]).children) {
    method.parameters.push_back(resolveType(parameter[part::kType], scope));
    method.isVarargs = parameter.has(kVarargs);
  }
  jvm::SerializationHooks& hooks = classes[info.id].hooks;
  hooks.writeObject |= method.name == "writeObject" && method.parameters.size() == 1 &&
                       erasedName(method.parameters[0]).ends_with("ObjectOutputStream");
  hooks.writeReplace |= method.name == "writeReplace" && method.parameters.empty();
  hooks.readResolve |= method.name == "readResolve" && method.parameters.empty();
  info.methods.emplace_back(std::move(method));
}

const std::vector<const Method*>& Declarations::methodsNamed(ClassId type, std::string_view name) {
  static const std::vector<const Method*> kNone;
  if (!type || classes[type].origin != jvm::Origin::User) return kNone;
  const auto [known, isNew] = methodsByName_[type].try_emplace(std::string(name));
  std::vector<const Method*>& found = known->second;
  if (!isNew) return found;
  for (const ClassId ancestor : supertypesSoFar(type)) {
    ClassInfo* info = infoOf(ancestor);
    if (info == nullptr || (name == "<init>" && ancestor != type)) continue;
    for (const uint32_t at : complete(*info).findMethods(name)) found.push_back(&info->methods[at]);
  }
  // A class's method wins over an interface's, however near that is.
  std::stable_partition(found.begin(), found.end(), [&](const Method* method) {
    return classes[method->owner->id].kind != jvm::ClassKind::Interface;
  });
  return found;
}

std::vector<const Method*> Declarations::overridersOf(const Method& method) {
  std::vector<const Method*> found;
  if (method.isStatic || method.isPrivate || method.name == "<init>") return found;
  for (const ClassInfo* subclass : method.owner->subclasses) {
    for (const uint32_t at : subclass->findMethods(method.name)) {
      const Method& own = subclass->methods[at];
      if (canOverride(own, method)) found.push_back(&own);
    }
  }
  return found;
}

void Declarations::spend(size_t steps, Location where) {
  enforce(limits::kSteps, steps_ += steps, where);
}

FieldId Declarations::fieldNamed(ClassId type, std::string_view name) {
  if (!type) return {};
  if (ClassInfo* info = infoOf(type)) complete(*info);
  for (const ClassId ancestor : classes.ancestors(type)) {
    const FieldId id = classes.findOwnField(ancestor, name);
    if (id && (!classes[id].isPrivate || infoOf(ancestor) != nullptr)) return id;
  }
  return {};
}

}  // namespace joblens::java
