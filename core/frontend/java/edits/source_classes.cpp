#include "frontend/java/edits/source_classes.h"

#include "base/text.h"

namespace joblens::java {
namespace {

// For an anonymous class, the type after `new`, which may be an interface.
const Node& superclassOf(const Trail& type) {
  return type.parent().is(Syntax::New) ? NewSyntax(type.parent()).type
                                       : ClassSyntax(type.last()).superclass;
}

std::vector<const Node*> supertypesOf(const Trail& type) {
  std::vector<const Node*> all;
  if (const Node& superclass = superclassOf(type)) all.push_back(&superclass);
  for (const Node& implemented : ClassSyntax(type.last()).interfaces) all.push_back(&implemented);
  return all;
}

bool importsNamesake(const Trail& from, const Trail& type) {
  return std::ranges::any_of(from.root().children, [&](const Node& node) {
    return node.is(Syntax::Import) && afterLast(node.text, ".") == type.last().text &&
           node.text != qualifiedNameOf(type);
  });
}

}  // namespace

Trail SourceClasses::rootOf(FileId file) {
  const std::string& text = sources_[file].text();
  std::shared_ptr<const SyntaxTree>& tree = trees_[file];
  if (!tree) tree = parse_(text);
  return tree->errors.empty() ? Trail{file, text, {&tree->root}} : Trail();
}

std::vector<Trail> SourceClasses::filesWith(std::string_view word, const Trail& from) {
  std::vector<Trail> roots;
  for (size_t index = 0; index < sources_.size(); ++index) {
    const FileId file(index);
    const bool isJava = file == from.file || sources_[file].name().ends_with(".java");
    if (!isJava || !contains(sources_[file].text(), word)) continue;
    if (Trail root = rootOf(file)) roots.push_back(std::move(root));
  }
  return roots;
}

Trail SourceClasses::find(std::string_view name, const Trail& from) {
  const auto [known, isNew] = found_.try_emplace({from.file, std::string(name)});
  if (!isNew || name.empty()) return known->second;
  const std::string_view simple = afterLast(name, ".");
  std::vector<Trail> here;
  std::vector<Trail> elsewhere;
  const auto isNamed = [&](const Node& node) {
    return node.is(Syntax::Class) && node.text == simple;
  };
  for (const Trail& root : filesWith(simple, from)) {
    for (Trail& type : trailsTo(root, isNamed)) {
      if (!qualifiedNameOf(type).ends_with(name)) continue;
      if (root.file == from.file) {
        here.push_back(std::move(type));
      } else if (!importsNamesake(from, type)) {
        elsewhere.push_back(std::move(type));
      }
    }
  }
  const std::vector<Trail>& candidates = here.empty() ? elsewhere : here;
  if (candidates.size() == 1) known->second = candidates[0];
  return known->second;
}

std::vector<Trail> SourceClasses::ancestryOf(const Trail& type) {
  std::vector<Trail> all{type};
  for (size_t i = 0; i < all.size(); ++i) {
    for (const Node* written : supertypesOf(all[i])) {
      Trail ancestor = find(written->text, all[i]);
      const auto isSame = [&](const Trail& other) { return &other.last() == &ancestor.last(); };
      if (ancestor && std::ranges::none_of(all, isSame)) all.push_back(std::move(ancestor));
    }
  }
  return all;
}

bool SourceClasses::hasUnseenSuperclass(const Trail& type) {
  return std::ranges::any_of(ancestryOf(type), [&](const Trail& ancestor) {
    const Node& superclass = superclassOf(ancestor);
    return superclass && !find(superclass.text, ancestor);
  });
}

bool SourceClasses::isPlain(const Trail& type) {
  return std::ranges::all_of(ancestryOf(type), [&](const Trail& ancestor) {
    return !ancestor.last().has(kEnum) &&
           std::ranges::all_of(supertypesOf(ancestor), [&](const Node* written) {
             return static_cast<bool>(find(written->text, ancestor));
           });
  });
}

std::vector<SourceMember> SourceClasses::membersOf(const Trail& type, Syntax kind,
                                                   std::string_view name) {
  std::vector<SourceMember> members;
  for (const Trail& ancestor : ancestryOf(type)) {
    const ClassSyntax syntax(ancestor.last());
    const bool isInherited = &syntax.node != &type.last();
    for (const NodeSpan list : {syntax.components, syntax.members}) {
      for (const Node& member : list) {
        if (member.is(kind) && member.text == name && !(isInherited && member.has(kPrivate)))
          members.push_back({ancestor, &member});
      }
    }
  }
  return members;
}

std::vector<SourceMember> SourceClasses::overridersOf(const SourceMember& method) {
  std::vector<SourceMember> overriders;
  if (method.node->has(kPrivate | kFinal)) return overriders;
  const auto isAlike = [&](const Node& node) {
    return node.is(Syntax::Method) && node.text == method.node->text && &node != method.node &&
           MethodSyntax(node).parameters.size() == MethodSyntax(*method.node).parameters.size();
  };
  for (const Trail& root : filesWith(method.node->text, method.owner)) {
    for (const Trail& other : trailsTo(root, isAlike)) {
      const Trail owner = other.enclosingClass();
      const std::vector<Trail> ancestry = ancestryOf(owner);
      if (std::any_of(ancestry.begin() + 1, ancestry.end(),
                      [&](const Trail& type) { return &type.last() == &method.owner.last(); }))
        overriders.push_back({owner, &other.last()});
    }
  }
  return overriders;
}

std::string qualifiedNameOf(const Trail& type) {
  std::vector<std::string> parts;
  for (const Node& node : type.root().children) {
    if (node.is(Syntax::Package) && node.begin < type.last().begin)
      parts = {std::string(node.text)};
  }
  for (const Node* node : type.nodes) {
    if (node->is(Syntax::Class)) parts.emplace_back(node->text);
  }
  return join(parts, ".");
}

}  // namespace joblens::java
