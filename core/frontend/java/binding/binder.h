#pragma once

#include <deque>
#include <unordered_map>
#include <vector>

#include "frontend/java/names/declarations.h"

namespace joblens::java {

// Works out what javac would about a class's code: what each name means, static types, constants,
// the names of local and anonymous classes, and what each class and lambda captures. It visits code
// in javac's order, since that numbers the classes.
class Binder {
 public:
  // Binds the class and its supertypes, unless that is done.
  static void ensureBound(Declarations& declarations, ClassInfo& info);

 private:
  // A class, or a method, initialiser or lambda inside one.
  struct Context {
    enum class Kind : uint8_t { Class, Code, Lambda } kind;
    ClassInfo* owner = nullptr;
    const Node* method = nullptr;
    Closure* closure = nullptr;
    bool isStatic = false;
    // A constructor has captured values as parameters, so it need not go through this$n.
    bool isConstructor = false;
    // In the arguments of this(...) or super(...), where there is no `this` yet.
    bool isPrologue = false;
    uint32_t slots = 0;
  };

  // Forgets the locals and local classes that were declared while it lived.
  class Block {
   public:
    explicit Block(Binder& binder);
    Block(const Block&) = delete;
    Block& operator=(const Block&) = delete;
    ~Block();

   private:
    Binder& binder_;
    size_t locals_;
    size_t localClasses_;
  };

  Binder(Declarations& declarations, const Unit& unit, size_t depth = 0);

  Binding& bindingOf(const Node& node) { return declarations_.bindingOf(unit_, node); }
  Context& here() { return contexts_.back(); }
  TypeScope scope() { return {here().owner, here().method, localClasses_}; }
  Type resolve(const Node& type) { return declarations_.resolveType(type, scope()); }
  Type typeOf(ClassId type) { return jvm::typeOf(classes_, type); }
  Type typeOf(Kind primitive) { return jvm::typeOf(classes_, primitive); }
  bool hasSelf() { return !here().isStatic && !here().isPrologue; }

  // Classes.
  void bindClass(ClassInfo& info);
  void bindInitializer(ClassInfo& info, const Node& member);
  void bindMethod(MethodInfo& info);
  void checkOverride(const MethodInfo& info);
  std::optional<Value> constantOf(FieldInfo& field);

  // Statements.
  void statement(const Node& node);
  void statements(NodeSpan list);
  void forEach(const ForEachSyntax& loop);
  void tryStatement(const TrySyntax& attempt);
  void switchOf(const SwitchSyntax& choice);
  void pattern(const Node& node);
  void delegate(const DelegateSyntax& call);
  void variable(const Node& node, const Type& inferred = {});

  // Expressions.
  Type expression(const Node& node);
  Type typeOfExpression(const Node& node);
  Type constant(const Node& node, Value value);
  const Value* constantAt(const Node& node);
  Type literal(const Node& node);
  Type unary(const Node& node);
  Type binary(const BinarySyntax& chain);
  std::optional<Value> fold(const BinarySyntax& chain);
  Type conditional(const ConditionalSyntax& choice);
  Type cast(const CastSyntax& written);

  // Names.
  Type name(const Node& node, bool mayBeClass);
  Type self(const Node& node);
  Type member(const Node& node, const Binding& left, std::string_view qualifier);
  Type field(const Node& node, FieldId id, Binding::Meaning meaning);
  Type staticMember(const Node& node, ClassId owner);
  ClassId importedFrom(std::string_view memberName, bool isMethod);

  // Calls.
  Type chain(const Node& node, bool mayBeClass = false);
  void arguments(const Node& call, std::span<const Node> list, bool deferred);
  Type call(const Node& node, const Node* receiver);
  Type unqualifiedCall(const Node& node);
  Type resolveCall(const Node& node, ClassId owner, Binding::Meaning meaning);
  bool hasMethod(ClassId owner, std::string_view methodName);
  Type creation(const Node& node, const Type* outer);
  ClassId anonymousClass(const Node& body, const Type& base, const Node& creation);
  void prepareCreation(Binding& binding, Location location, bool hasExplicitOuter);

  // Captures.
  Access reach(const Local& local, Location use);
  // The lambdas around the place capture `this`.
  void useSelf(Location use);
  // How far out the nearest enclosing object of this class, or else of a subclass, is.
  uint32_t hopsTo(ClassId type, bool exactly);
  Type lambda(const Node& node);
  Type methodReference(const Node& node);
  Closure& enterClosure(const Node& node);
  void leaveClosure(const Node& node, jvm::Method body, jvm::Signature signature);
  FieldId addClosureField(Closure& closure, const Type& type, Location use,
                          std::string_view sourceName);
  void orderHiddenFields(ClassInfo& info);

  Declarations& declarations_;
  jvm::Runtime& runtime_;
  jvm::Classes& classes_;
  const Unit& unit_;
  std::deque<Context> contexts_;
  std::unordered_map<std::string_view, std::vector<const Local*>> locals_;
  std::vector<std::string_view> declaredLocals_;
  std::vector<ClassInfo*> localClasses_;
  size_t depth_;
};

}  // namespace joblens::java
