#include "frontend/java/names/declarations.h"

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"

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

}  // namespace

Declarations::Declarations(const Program& program, jvm::Runtime& runtime, jvm::ClassLoader& loader)
    : runtime(runtime),
      classes(runtime.classes),
      program_(program),
      loader_(loader),
      bindingTables_(runtime.sources.size()) {
  for (size_t i = 0; i < runtime.sources.size(); ++i) {
    const std::string& name = runtime.sources[FileId(i)].name();
    if (name.ends_with("lombok.config") && baseName(name) == "lombok.config")
      lombokFiles_.emplace_back(i);
  }
}

const LombokConfig& Declarations::lombokConfig(const ClassInfo& info) {
  const FileId file = info.unit().file;
  return lombokConfigs_
      .try_emplace(file, runtime.sources, lombokFiles_, runtime.sources[file].name())
      .first->second;
}

ClassInfo* Declarations::infoOf(ClassId id) const { return findPointer(byId_, id); }
FieldInfo* Declarations::infoOf(FieldId id) const { return findPointer(fieldsById_, id); }
MethodInfo* Declarations::infoOf(const jvm::Method& method) const {
  return findPointer(methods_, &method);
}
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
                        .enclosing = info.enclosing != nullptr ? info.enclosing->id : ClassId(),
                        .loader = &loader_};
  if (info.node != nullptr) {
    definition.kind = classKindOf(*info.node);
    definition.isAbstract = info.node->has(kAbstract | kInterface);
    definition.isAnonymous = info.node->text.empty();
    definition.isPublic = info.node->has(kPublic) || (info.enclosing != nullptr && !info.isLocal &&
                                                      info.enclosing->node->has(kInterface));
    definition.nameLocation = info.unit().nameLocation(*info.node);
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
                                  .location = enclosing.unit().location(node),
                                  .loader = &loader_});
  return *(closuresById_[id] = &closures_.emplace_back(Closure{id, &node, &enclosing}));
}

void Declarations::linkSupertypes(ClassInfo& info, ClassId base) {
  const Node& node = *info.node;
  const ClassSyntax syntax(node);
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
  if (syntax.superclass) link(resolve(syntax.superclass), false);
  for (const Node& type : syntax.interfaces) link(resolve(type), true);
  if (!classes[info.id].superclass && !node.has(kInterface)) {
    link(classes.require(node.has(kEnum) ? "java.lang.Enum" : "java.lang.Object"), false);
  }
  info.typesByName.clear();
}

// Where the import is missing, the methods that a class declares tell which `Sink` it implements.
ClassId Declarations::namesakeImplementedBy(const Node& type, ClassId guessed) {
  const auto overridden = [&](ClassId candidate) {
    return std::ranges::count_if(ClassSyntax(type).members, [&](const Node& member) {
      return member.is(Syntax::Method) && member.text != jvm::kConstructor &&
             std::ranges::any_of(
                 classes.libraryMethods(candidate, member.text), [&](const jvm::Method* method) {
                   return method->parameters.size() == MethodSyntax(member).parameters.size();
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

void Declarations::spend(size_t steps, Location where) {
  enforce(limits::kSteps, steps_ += steps, where);
}

}  // namespace joblens::java
