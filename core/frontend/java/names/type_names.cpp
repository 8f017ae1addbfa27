#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "classes/overloads.h"
#include "classes/primitives.h"
#include "frontend/java/names/declarations.h"

namespace joblens::java {
namespace {

const Node* findNamed(NodeSpan list, std::string_view name) {
  const auto found = std::ranges::find(list, name, &Node::text);
  return found == list.end() ? nullptr : &*found;
}

const Node* findTypeParameter(std::string_view name, const TypeScope& scope) {
  const Node* method = scope.method;
  for (const ClassInfo* info = scope.owner; info != nullptr; info = info->enclosing) {
    const Node* found =
        method != nullptr ? findNamed(MethodSyntax(*method).typeParameters, name) : nullptr;
    if (found == nullptr && info->node != nullptr)
      found = findNamed(ClassSyntax(*info->node).typeParameters, name);
    if (found != nullptr) return found;
    method = info->enclosingMethod;
  }
  return nullptr;
}

ClassId findLocalClass(std::string_view name, std::span<ClassInfo* const> visible) {
  for (auto local = visible.rbegin(); local != visible.rend(); ++local) {
    if ((*local)->node->text == name) return (*local)->id;
  }
  return {};
}

// "a.b.Outer.Inner" is "a.b.Outer$Inner", going by the convention that only classes are
// capitalised.
std::string guessBinaryName(std::string_view dotted) {
  std::string name;
  bool inClass = false;
  for (const std::string_view piece : split(dotted, '.')) {
    if (!name.empty()) name += inClass ? '$' : '.';
    name += piece;
    inClass = inClass || (!piece.empty() && piece[0] >= 'A' && piece[0] <= 'Z');
  }
  return name;
}

}  // namespace

ClassId Declarations::findClass(std::string_view simpleName, const TypeScope& scope) {
  if (const ClassId local = findLocalClass(simpleName, scope.localClasses)) return local;
  return findInClass(simpleName, *scope.owner);
}

ClassId Declarations::findInClass(std::string_view name, ClassInfo& info) {
  if (const auto known = info.typesByName.find(name); known != info.typesByName.end())
    return known->second;
  ClassId found =
      info.node != nullptr && info.node->text == name ? info.id : findMemberClass(info.id, name);
  if (!found) found = findLocalClass(name, info.visibleLocalClasses);
  if (!found)
    found = info.enclosing != nullptr ? findInClass(name, *info.enclosing)
                                      : findInFile(name, *info.top);
  return info.typesByName[name] = found;
}

ClassId Declarations::findMemberClass(ClassId owner, std::string_view name) {
  for (const ClassId type : supertypesSoFar(owner)) {
    ClassInfo* info = infoOf(type);
    if (info == nullptr) {
      const ClassId member = classes[type].origin != jvm::Origin::Unknown
                                 ? classes.find(concat({classes[type].name, "$", name}))
                                 : ClassId();
      if (member) return member;
      continue;
    }
    for (const uint32_t at : info->findMembers(name)) {
      const Node& member = info->members()[at];
      if (member.is(Syntax::Class)) return declareMember(*info, member).id;
    }
    // Lombok's builder class exists only once its owner has its members.
    if (name.ends_with("Builder") && hasBuilder(*info)) complete(*info);
    if (info->builder != nullptr && classes.simpleName(info->builder->id) == name)
      return info->builder->id;
  }
  return {};
}

ClassId Declarations::findInFile(std::string_view name, const TopLevelClass& top) {
  const Unit& unit = *top.unit;
  const TopLevelClass* nearest = program_.find(nullptr, name, unit, runtime.sources);
  if (nearest != nullptr && nearest->unit == &unit) return declare(*nearest).id;
  spend(unit.imports.size() / 2, {unit.file});
  for (const Node* import : unit.imports) {
    if (import->has(kWildcard) || afterLast(import->text, ".") != name) continue;
    if (const ClassId found = findQualified(import->text, unit)) return found;
    if (import->has(kStatic)) continue;
    // A pasted class has often lost its package line.
    if (nearest != nullptr && nearest->package.empty()) return declare(*nearest).id;
    return classes.require(guessBinaryName(import->text), unit.location(*import));
  }
  if (const ClassId sibling = findInPackage(top.package, name, unit)) return sibling;
  for (const Node* import : unit.imports) {
    if (!import->has(kWildcard)) continue;
    spend(16, unit.location(*import));
    if (const ClassId found = findQualified(concat({import->text, ".", name}), unit)) return found;
  }
  if (const ClassId builtIn = classes.find(concat({"java.lang.", name}))) return builtIn;
  return findWithoutImport(name, unit);
}

ClassId Declarations::findWithoutImport(std::string_view name, const Unit& from) {
  if (const TopLevelClass* top = program_.find(nullptr, name, from, runtime.sources))
    return declare(*top).id;
  // These are far likelier to be the user's own than Typesafe's, Guice's or Spring's.
  if (isOneOf(name, {"Config", "Container", "Stage", "Names", "Scopes", "Environment", "Ordered"}))
    return {};
  std::vector<ClassId> candidates;
  for (const std::string_view candidate : jvm::libraryClassesNamed(name)) {
    if (const ClassId found = classes.find(candidate)) candidates.push_back(found);
  }
  if (!candidates.empty()) {
    // A Flink class that this release lacks may have moved, but it has not become one of the JDK's.
    const auto isFlinks = [&](ClassId id) {
      return classes[id].name.starts_with("org.apache.flink.");
    };
    const auto moved = std::ranges::find_if(
        candidates, [&](ClassId id) { return isFlinks(id) && isInRelease(id); });
    // A job's functions take Flink's Collector, and hardly ever name that of java.util.stream.
    const bool keepsFirst = isInRelease(candidates[0]) && name != "Collector";
    const ClassId likeliest = keepsFirst || moved == candidates.end() ? candidates[0] : *moved;
    namesakes_[likeliest] = std::move(candidates);
    return likeliest;
  }
  // Snippets import nested classes too, such as ExecutionConfig.ClosureCleanerLevel.
  for (const std::string_view outer :
       {"org.apache.flink.api.common.ExecutionConfig",
        "org.apache.flink.streaming.api.environment.CheckpointConfig"}) {
    if (const ClassId nested = classes.find(concat({outer, "$", name}))) return nested;
  }
  return {};
}

bool Declarations::isInRelease(ClassId id) const {
  return (classes[id].releases & runtime.release.bit) != 0;
}

std::span<const ClassId> Declarations::namesakesOf(ClassId guessed) const {
  const auto found = namesakes_.find(guessed);
  return found == namesakes_.end() ? std::span<const ClassId>() : found->second;
}

ClassId Declarations::namesakeThatTakes(ClassId owner, std::string_view method,
                                        std::span<const Type> arguments) {
  const std::span<const ClassId> namesakes = namesakesOf(owner);
  const auto takes = [&](ClassId type) {
    const jvm::Method* found = jvm::chooseLibraryOverload(classes, type, method, arguments);
    return found != nullptr && jvm::fitsLibraryMethod(classes, *found, arguments);
  };
  if (namesakes.size() < 2 || takes(owner)) return owner;
  const auto better = std::ranges::find_if(
      namesakes, [&](ClassId type) { return isInRelease(type) && takes(type); });
  return better == namesakes.end() ? owner : *better;
}

ClassId Declarations::findInPackage(std::string_view package, std::string_view name,
                                    const Unit& from) {
  if (const TopLevelClass* top = program_.find(&package, name, from, runtime.sources))
    return declare(*top).id;
  const ClassId found = classes.find(concat({package, package.empty() ? "" : ".", name}));
  return found && classes[found].origin != jvm::Origin::Unknown && infoOf(found) == nullptr
             ? found
             : ClassId();
}

ClassId Declarations::findQualified(std::string_view dottedName, const Unit& from) {
  ClassId found;
  for (const std::string_view piece : split(dottedName, '.')) {
    const auto offset = static_cast<size_t>(piece.data() - dottedName.data());
    if (!found) {
      found = findInPackage(dottedName.substr(0, offset > 0 ? offset - 1 : 0), piece, from);
    } else if (found = findMemberClass(found, piece); !found) {
      break;
    }
  }
  return found;
}

ClassId Declarations::findByBinaryName(std::string_view name) {
  if (program_.units().empty()) return {};
  const std::string_view nested = afterLast(name, ".");
  const std::string_view package =
      name.substr(0, std::max<size_t>(name.size() - nested.size(), 1) - 1);
  const std::string_view outermost = nested.substr(0, nested.find('$'));
  const TopLevelClass* top =
      program_.find(&package, outermost, program_.units()[0], runtime.sources);
  // A project's copy of a library's class does not take the place of its model.
  if (top == nullptr || jvm::findLibraryClass(name, runtime.release)) return {};
  const auto entry = std::ranges::find(program_.units(), runtime.entryFile, &Unit::file);
  if (entry != program_.units().end())
    top = program_.find(&package, outermost, *entry, runtime.sources);
  ClassId found = declare(*top).id;
  if (outermost == nested) return found;
  for (const std::string_view member : split(nested.substr(outermost.size() + 1), '$'))
    found = found ? findMemberClass(found, member) : found;
  return found;
}

ClassId Declarations::resolveClass(std::string_view dottedName, const TypeScope& scope,
                                   Location use) {
  const size_t dot = dottedName.find('.');
  ClassId found = findClass(dottedName.substr(0, dot), scope);
  if (!found) {
    found =
        dot == std::string_view::npos ? ClassId() : findQualified(dottedName, scope.owner->unit());
    return found ? mention(found, use) : classes.require(guessBinaryName(dottedName), use);
  }
  if (dot != std::string_view::npos) {
    for (const std::string_view piece : split(dottedName.substr(dot + 1), '.')) {
      const ClassId member = findMemberClass(found, piece);
      found = member ? member : classes.require(concat({classes[found].name, "$", piece}), use);
    }
  }
  return mention(found, use);
}

ClassId Declarations::mention(ClassId id, Location use) {
  // Where the import is missing, a namesake may serve in the releases that lack this class.
  const bool hasStandIn = isInRelease(id) && namesakesOf(id).size() > 1;
  if (classes[id].releases != kEveryRelease && !hasStandIn) runtime.model->mention(id, use);
  return id;
}

Type Declarations::resolveType(const Node& node, const TypeScope& scope) {
  if (!node) return {};
  const Location location = scope.owner->unit().location(node);
  const DepthGuard guard(depth_, limits::kNesting, location);
  Type type;
  if (const jvm::Primitive* primitive = jvm::findPrimitive(node.text)) {
    type = jvm::typeOf(classes, primitive->kind);
  } else if (const Node* parameter = findTypeParameter(node.text, scope)) {
    const Node& bound = TypeParameterSyntax(*parameter).bound;
    const bool isClassBound = bound && findTypeParameter(bound.text, scope) == nullptr;
    type = jvm::typeOf(classes, isClassBound ? resolveClass(bound.text, scope, location)
                                             : classes.require("java.lang.Object"));
    type.form = Type::Form::Variable;
    type.variable = node.text;
  } else {
    type = jvm::typeOf(classes, resolveClass(node.text, scope, location));
    type.arguments = resolveTypes(node.children, scope);
  }
  type.dimensions = node.dimensions;
  if (node.has(kWildcard))
    type.wildcard = node.has(kLowerBound) ? Type::Wildcard::Super : Type::Wildcard::Extends;
  return type;
}

const std::vector<Type>* Declarations::resolveTypes(NodeSpan types, const TypeScope& scope) {
  if (types.empty()) return nullptr;
  std::vector<Type> resolved;
  for (const Node& type : types) resolved.push_back(resolveType(type, scope));
  return classes.keep(std::move(resolved));
}

}  // namespace joblens::java
