#include "frontend/java/edits/creations.h"

#include "base/text.h"

namespace joblens::java {
namespace {

class StaticDeclarer {
 public:
  StaticDeclarer(const Trail& type, std::span<const OuterValue> values,
                 std::span<const Node* const> typeParameters)
      : type_(type), own_(type.last()), outer_(type.enclosingClass().last()), values_(values) {
    for (const Node* parameter : typeParameters) {
      typeParameters_.emplace_back(type.text(*parameter));
      typeArguments_.emplace_back(parameter->text);
      if (std::ranges::count(own_.typeParameters, parameter->text, &Node::text) > 0) refuse();
    }
  }

  std::vector<TextEdit> declare(SourceClasses& classes) {
    const auto namesClass = [&](const Node& node) {
      return (node.is(Syntax::Type) || node.is(Syntax::Name)) &&
             afterLast(node.text, ".") == own_.node.text;
    };
    for (const Trail& file : classes.filesWith(own_.node.text, type_)) {
      if (file.file != type_.file && own_.node.has(kPrivate)) continue;
      for (const Trail& mention : trailsTo(file, namesClass)) update(mention);
    }
    edits_.push_back(type_.insert(
        static_cast<uint32_t>(type_.source.rfind("class", own_.node.anchor - 1)), "static "));
    if (!typeParameters_.empty()) {
      const auto nameEnd = static_cast<uint32_t>(own_.node.anchor + own_.node.text.size());
      addInAngles(own_.typeParameters, nameEnd, typeParameters_);
    }
    if (needsFactory_) addFactory();
    return std::move(edits_);
  }

 private:
  [[noreturn]] void refuse() const {
    throw Obstacle{Message("advice.outer.used-elsewhere", {{"name", own_.node.text}})};
  }

  void addInAngles(NodeSpan present, uint32_t nameEnd, std::span<const std::string> items) {
    edits_.push_back(present.empty()
                         ? type_.insert(nameEnd, inAngles(items))
                         : type_.insert(present.front().begin, join(items, ", ") + ", "));
  }

  void update(const Trail& mention) {
    const Node& parent = mention.parent();
    const bool changesShape = !values_.empty() || !typeParameters_.empty();
    const bool isExtended =
        parent.is(Syntax::Class) || (parent.is(Syntax::MethodRef) && parent.text == "new");
    if ((isExtended && changesShape) || contains(mention.text(mention.last()), ">.")) refuse();
    if (parent.is(Syntax::New)) {
      const Node& chain = mention.upTo(parent).parent();
      if (chain.is(Syntax::Chain) && &ChainSyntax(chain).primary != &parent)
        return updateQualified(mention.upTo(parent), ChainSyntax(chain));
      if (!values_.empty()) pass(mention.upTo(parent));
    }
    const Node& written = mention.last();
    const bool isRaw = parent.is(Syntax::ClassLiteral) || parent.is(Syntax::InstanceOf) ||
                       parent.is(Syntax::NewArray) || written.is(Syntax::Name) ||
                       (written.size() == 0 && !own_.typeParameters.empty());
    if (typeArguments_.empty() || isRaw || !mention.passes(&outer_) ||
        mention.memberOf(outer_).has(kStatic))
      return;
    addInAngles(written.children, static_cast<uint32_t>(written.begin + written.text.size()),
                typeArguments_);
  }

  void pass(const Trail& creation) {
    if (!creation.passes(&outer_) || creation.passes(&own_.node)) refuse();
    std::vector<std::string> arguments;
    for (const OuterValue& value : values_) {
      requireSettled(creation, value);
      arguments.push_back(readAt(creation, value));
    }
    edits_.push_back(addToList(type_, argumentListOf(creation.last()), arguments));
  }

  // `outer.new Inner()` does without the object where it can, and else asks the object for one.
  void updateQualified(const Trail& creation, const ChainSyntax& chain) {
    const NewSyntax created(creation.last());
    const Node& object = chain.primary;
    const bool isIdle =
        object.is(Syntax::Name) || object.is(Syntax::This) ||
        (object.is(Syntax::New) && NewSyntax(object).arguments.empty() && !NewSyntax(object).body);
    if (isIdle && &chain.selectors.front() == &created.node && values_.empty() &&
        typeParameters_.empty() && creation.file == type_.file) {
      edits_.push_back(creation.replace(chain.node.begin, created.type.begin,
                                        concat({"new ", outer_.text, "."})));
      return;
    }
    if (created.body || constructorsOf(own_.node).size() > 1 || !own_.typeParameters.empty())
      refuse();
    needsFactory_ = true;
    const auto keyword =
        static_cast<uint32_t>(creation.source.rfind("new", created.type.begin - 1));
    edits_.push_back(creation.replace(keyword, created.type.end, factoryName()));
  }

  std::string factoryName() const { return type_.freshName("new", own_.node.text); }

  void addFactory() {
    std::vector<std::string> parameters;
    std::vector<std::string> arguments;
    std::string thrown;
    for (const Node* constructor : constructorsOf(own_.node)) {
      parameters = type_.texts(MethodSyntax(*constructor).parameters);
      arguments = namesOf(MethodSyntax(*constructor).parameters);
      thrown = type_.throwsClause(*constructor);
    }
    std::vector<std::string> passed;
    for (const OuterValue& value : values_) passed.push_back("this." + value.expression);
    arguments.insert(takesValuesFirst(own_.node) ? arguments.begin() : arguments.end(),
                     passed.begin(), passed.end());
    const std::string name = concat({own_.node.text, inAngles(typeArguments_)});
    const std::string_view indent = type_.indentAt(own_.node.begin);
    edits_.push_back(type_.insert(own_.node.end, concat({"\n\n",
                                                         indent,
                                                         own_.node.has(kPublic) ? "public " : "",
                                                         name,
                                                         " ",
                                                         factoryName(),
                                                         "(",
                                                         join(parameters, ", "),
                                                         ")",
                                                         thrown,
                                                         " {\n",
                                                         indent,
                                                         type_.indentUnit(),
                                                         "return new ",
                                                         name,
                                                         "(",
                                                         join(arguments, ", "),
                                                         ");\n",
                                                         indent,
                                                         "}"})));
  }

  const Trail& type_;
  ClassSyntax own_;
  const Node& outer_;
  std::span<const OuterValue> values_;
  std::vector<std::string> typeParameters_;
  std::vector<std::string> typeArguments_;
  bool needsFactory_ = false;
  std::vector<TextEdit> edits_;
};

}  // namespace

std::vector<TextEdit> declareStatic(SourceClasses& classes, const Trail& type,
                                    std::span<const OuterValue> values,
                                    std::span<const Node* const> typeParameters) {
  return StaticDeclarer(type, values, typeParameters).declare(classes);
}

std::vector<const Node*> constructorsOf(const Node& type) {
  std::vector<const Node*> constructors;
  for (const Node& member : ClassSyntax(type).members) {
    if (isConstructor(member)) constructors.push_back(&member);
  }
  return constructors;
}

bool takesValuesFirst(const Node& type) {
  return std::ranges::any_of(constructorsOf(type),
                             [](const Node* each) { return isVarargs(*each); });
}

TextEdit addToList(const Trail& type, const Node& list, std::span<const std::string> items) {
  if (list.size() == 0 || !takesValuesFirst(type.last())) return type.append(list, items);
  return type.insert(list.begin + 1, join(items, ", ") + ", ");
}

}  // namespace joblens::java
