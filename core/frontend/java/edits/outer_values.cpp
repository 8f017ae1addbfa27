#include "frontend/java/edits/outer_values.h"

#include <cctype>

#include "base/text.h"

namespace joblens::java {
namespace {

bool isUpper(char letter) { return std::isupper(static_cast<unsigned char>(letter)) != 0; }

// "rate" for "getRate", and the name itself where that would be no usable name.
std::string propertyOf(std::string_view getter) {
  for (const std::string_view prefix : {"get", "is"}) {
    if (!getter.starts_with(prefix) || getter == prefix || !isUpper(getter[prefix.size()]))
      continue;
    std::string name =
        concat({toLower(getter.substr(prefix.size(), 1)), getter.substr(prefix.size() + 1)});
    if (!isOneOf(name, {"default", "new",    "package", "private", "public", "static",    "final",
                        "long",    "double", "int",     "short",   "float",  "boolean",   "char",
                        "byte",    "case",   "native",  "switch",  "enum",   "interface", "import",
                        "null",    "true",   "false",   "return"}))
      return name;
  }
  return std::string(getter);
}

bool hasEffect(const Node& expression) {
  return anyNode(expression, [](const Node& node) {
    return targetOf(node) != nullptr || node.is(Syntax::Call) || node.is(Syntax::New) ||
           node.is(Syntax::NewArray) || node.is(Syntax::Index) || node.is(Syntax::Lambda) ||
           node.is(Syntax::MethodRef) || node.is(Syntax::Switch) || node.is(Syntax::Ellipsis);
  });
}

// The expression of a body that does nothing but return it, or null.
const Node* plainResultOf(const Node& body) {
  if (body.size() != 1 || !body.children.front().is(Syntax::Return)) return nullptr;
  const Node& result = operandOf(body.children.front());
  return result && !hasEffect(result) ? &result : nullptr;
}

bool isOwnField(const Node& node) {
  return node.is(Syntax::Name) ||
         (node.is(Syntax::Chain) && ChainSyntax(node).primary.is(Syntax::This) &&
          ChainSyntax(node).selectors.size() == 1);
}

bool hasLombokGetter(NodeSpan annotations) {
  return std::ranges::any_of(annotations, [](const Node& annotation) {
    return isOneOf(annotation.text, {"Getter", "Data", "Value"});
  });
}

// A record's accessor, or what Lombok writes.
std::optional<OuterValue> generatedGetterOf(SourceClasses& classes, const Trail& type,
                                            std::string_view name) {
  const std::string property = propertyOf(name);
  for (const Trail& ancestor : classes.ancestryOf(type)) {
    const bool isRecord = ancestor.last().has(kRecord);
    std::optional<OuterValue> value = fieldOf(classes, ancestor, isRecord ? name : property);
    if (!value || (!isRecord && property == name)) continue;
    if (!isRecord && !hasLombokGetter(ClassSyntax(value->start.owner.last()).annotations) &&
        !hasLombokGetter(VariableSyntax(*value->start.node).annotations))
      continue;
    value->expression = concat({name, "()"});
    value->holder = &type.last();
    return value;
  }
  return std::nullopt;
}

bool assigns(const Node& code, std::string_view field, uint32_t from) {
  return anyNode(code, [&](const Node& node) {
    const Node* target = node.begin >= from ? targetOf(node) : nullptr;
    if (target != nullptr && target->is(Syntax::Chain)) target = &target->children.back();
    return target != nullptr && target->text == field;
  });
}

bool isKnownEverywhere(std::string_view type) {
  return type.empty() || !isUpper(type[0]) ||
         isOneOf(type, {"String", "Long", "Integer", "Double", "Float", "Short", "Byte", "Boolean",
                        "Character", "Object", "Number", "Class"});
}

const Node* importOf(const Trail& file, std::string_view simpleName) {
  for (const Node& node : file.root().children) {
    if (node.is(Syntax::Import) && !node.has(kWildcard) && afterLast(node.text, ".") == simpleName)
      return &node;
  }
  return nullptr;
}

bool hasWildcardsOf(const Trail& file, const Trail& other) {
  return std::ranges::all_of(other.root().children, [&](const Node& theirs) {
    return !theirs.is(Syntax::Import) || !theirs.has(kWildcard) || theirs.has(kStatic) ||
           std::ranges::count(file.root().children, theirs.text, &Node::text) > 0;
  });
}

}  // namespace

bool OuterValue::operator==(const OuterValue& other) const {
  if (holder != other.holder) return false;
  if (expression == other.expression) return true;
  return holder != nullptr && !isComputed && !other.isComputed &&
         &start.owner.last() == &other.start.owner.last() &&
         type.spell(type.last()) == other.type.spell(other.type.last()) &&
         std::ranges::equal(fields, other.fields, {}, &SourceMember::node, &SourceMember::node);
}

std::optional<OuterValue> fieldOf(SourceClasses& classes, const Trail& type,
                                  std::string_view name) {
  const std::vector<SourceMember> found = classes.membersOf(type, Syntax::Variable, name);
  if (found.empty() || found[0].node->has(kStatic) || found[0].owner.last().has(kInterface))
    return std::nullopt;
  const SourceMember& field = found[0];
  return OuterValue{.expression = std::string(name),
                    .name = std::string(name),
                    .type = field.trail().downTo(VariableSyntax(*field.node).type),
                    .holder = &type.last(),
                    .start = field,
                    .fields = {field}};
}

std::optional<OuterValue> getterOf(SourceClasses& classes, const Trail& type,
                                   std::string_view name) {
  const std::vector<SourceMember> named = classes.membersOf(type, Syntax::Method, name);
  const auto getter = std::ranges::find_if(named, [](const SourceMember& method) {
    return MethodSyntax(*method.node).parameters.empty();
  });
  if (getter == named.end()) return generatedGetterOf(classes, type, name);
  const MethodSyntax declared(*getter->node);
  if (declared.node.has(kStatic) || !declared.typeParameters.empty() ||
      !getter->owner.throwsClause(declared.node).empty())
    return std::nullopt;
  OuterValue value{.expression = concat({name, "()"}),
                   .name = propertyOf(name),
                   .type = getter->trail().downTo(declared.result),
                   .holder = &type.last(),
                   .start = *getter};
  std::vector<SourceMember> versions = classes.overridersOf(*getter);
  versions.push_back(*getter);
  std::erase_if(versions,
                [](const SourceMember& version) { return !MethodSyntax(*version.node).body; });
  for (const SourceMember& version : versions) {
    const Node* result = plainResultOf(MethodSyntax(*version.node).body);
    if (result == nullptr) return std::nullopt;
    value.isComputed = versions.size() > 1 || !isOwnField(*result);
    forEachNode(*result, [&](const Node& node) {
      if (!node.is(Syntax::Name) && !node.is(Syntax::Member)) return;
      if (const auto field = fieldOf(classes, version.owner, node.text))
        value.fields.push_back(field->start);
    });
  }
  value.isComputed = value.isComputed || value.fields.empty();
  return versions.empty() ? std::nullopt : std::optional(value);
}

std::optional<OuterValue> partOf(SourceClasses& classes, const OuterValue& whole,
                                 const Node& selector) {
  const Node& written = whole.type.last();
  const Trail type = written.dimensions == 0 ? classes.find(written.text, whole.type) : Trail();
  if (!type || !classes.isPlain(type) || !ClassSyntax(type.last()).typeParameters.empty())
    return std::nullopt;
  std::optional<OuterValue> part;
  if (selector.is(Syntax::Member)) part = fieldOf(classes, type, selector.text);
  if (selector.is(Syntax::Call) && selector.size() == 0)
    part = getterOf(classes, type, selector.text);
  if (!part) return std::nullopt;
  part->expression = concat({whole.expression, ".", part->expression});
  part->holder = whole.holder;
  part->start = whole.start;
  part->fields.insert(part->fields.begin(), whole.fields.begin(), whole.fields.end());
  return part;
}

std::string readAt(const Trail& site, const OuterValue& value) {
  if (value.holder == nullptr) return value.expression;
  const Node& innermost = site.enclosingClass().last();
  const Node& holder = site.passes(value.holder) ? *value.holder : innermost;
  const Node& member = site.memberOf(holder);
  const bool isHidden = anyNode(member, [&](const Node& node) {
    return node.kind == value.start.node->kind && node.text == value.start.node->text &&
           &node != &member;
  });
  if (!isHidden) return value.expression;
  if (&holder == &innermost) return "this." + value.expression;
  return concat({holder.text, ".this.", value.expression});
}

void requireSettled(const Trail& site, const OuterValue& value) {
  if (!site.passes(value.holder)) return;
  const Node& member = site.memberOf(*value.holder);
  const bool runsInConstruction = member.is(Syntax::Variable) || member.is(Syntax::Initializer);
  for (const auto& [owner, field] : value.fields) {
    bool isLate = assigns(member, field->text, site.last().begin);
    if (runsInConstruction && &owner.last() == value.holder)
      isLate = field->anchor > site.last().begin || assigns(*value.holder, field->text, 0);
    if (isLate) throw Obstacle{Message("advice.outer.late", {{"name", field->text}})};
  }
}

std::vector<std::string> importsFor(SourceClasses& classes, const Trail& site,
                                    const OuterValue& value) {
  std::vector<std::string> imports;
  if (value.type.file == site.file) return imports;
  forEachNode(value.type.last(), [&](const Node& type) {
    const std::string_view name = type.text.substr(0, type.text.find('.'));
    if (!type.is(Syntax::Type) || isKnownEverywhere(name)) return;
    std::string meant;
    if (const Trail declared = classes.find(name, value.type)) meant = qualifiedNameOf(declared);
    if (const Node* theirs = importOf(value.type, name)) meant = theirs->text;
    const Node* ours = importOf(site, name);
    if (meant.empty() ? ours == nullptr && !hasWildcardsOf(site, value.type)
                      : ours != nullptr && ours->text != meant)
      throw Obstacle{Message("advice.outer.type", {{"name", value.expression}})};
    const std::string top = qualifiedNameOf(site.upTo(*site.nodes[1]));
    const std::string sibling = concat({top.substr(0, top.rfind('.') + 1), name});
    if (!meant.empty() && meant != sibling && contains(meant, ".")) imports.push_back(meant);
  });
  return imports;
}

}  // namespace joblens::java
