#pragma once

#include <deque>
#include <unordered_map>
#include <vector>

#include "classes/inference.h"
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
    // What a returned value is expected to be.
    Type returns;
  };

  // What is known of a call apart from its arguments.
  struct CallShape {
    ClassId owner;
    std::string_view name;
    Type receiver;
    // What its result is expected to be.
    Type target;
    Location location;
    std::span<const Type> typeArguments;
    // A constructor with a diamond.
    bool infersClass = false;
  };

  // The method that a call means, as far as the types of its arguments tell.
  struct Callee {
    const jvm::Method* method = nullptr;
    bool applies = false;
    // The arguments' values could not choose another.
    bool isFixed = false;
    // Library methods that vague arguments fit as well.
    std::vector<const jvm::Method*> rivals;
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
  // Gives the type of its value.
  Type switchOf(const SwitchSyntax& choice);
  void pattern(const Node& node);
  void delegate(const DelegateSyntax& call);
  void variable(const Node& node, const Type& inferred = {});

  // Expressions.
  // `target` is what its place expects, which a lambda or a generic call takes its types from.
  Type expression(const Node& node, const Type& target = {});
  Type typeOfExpression(const Node& node, const Type& target);
  Type constant(const Node& node, Value value);
  const Value* constantAt(const Node& node);
  Type literal(const Node& node);
  Type unary(const Node& node);
  Type binary(const BinarySyntax& chain);
  std::optional<Value> fold(const BinarySyntax& chain);
  Type conditional(const ConditionalSyntax& choice, const Type& target);
  Type cast(const CastSyntax& written);

  // Names.
  Type name(const Node& node, bool mayBeClass);
  Type self(const Node& node);
  Type member(const Node& node, const Binding& left, std::string_view qualifier);
  Type field(const Node& node, FieldId id, Binding::Meaning meaning, const Type& holder = {});
  Type staticMember(const Node& node, ClassId owner);
  ClassId importedFrom(std::string_view memberName, bool isMethod);

  // Calls.
  Type chain(const Node& node, const Type& target, bool mayBeClass = false);
  Type call(const Node& node, const Node* receiver, const Type& target);
  Type unqualifiedCall(const Node& node, const Type& target);
  Type resolveCall(const Node& node, const Type& receiver, Binding::Meaning meaning,
                   const Type& target);
  bool hasMethod(ClassId owner, std::string_view methodName);
  Type creation(const Node& node, const Type* outer, const Type& target);
  // Binds the deferred arguments of a constructor of `type`, and gives the type that it makes.
  Type construction(const Node& node, NodeSpan list, const Type& type, const Type& target = {});
  // The generic class with the type arguments that the target alone gives it.
  Type diamondFor(ClassId type, const Type& target);
  ClassId anonymousClass(const Node& body, const Type& base, const Node& creation);
  void prepareCreation(Binding& binding, Location location, bool hasExplicitOuter);

  // Generic calls.
  // Binds the arguments that need no target, and notes what can be said of the others.
  void plainArguments(const Node& call, NodeSpan list);
  void deferredArguments(const Node& call, NodeSpan list, const CallShape& shape);
  Type expectedArgument(const CallShape& shape, NodeSpan list, std::span<const Type> given,
                        size_t index);
  Callee chooseCallee(const CallShape& shape, std::span<const Type> given);
  jvm::Inference infer(const CallShape& shape, const jvm::Method& method, NodeSpan list,
                       std::span<const Type> given);
  // Also gives the functions among the arguments their final types.
  Type resultOfCall(const CallShape& shape, const Callee& callee, NodeSpan list,
                    std::span<const Type> given);
  Type withVagueArguments(const Type& type);

  // Lambdas and method references.
  static Type shapeOfFunction(const Node& node);
  Type lambda(const Node& node, const Type& target);
  Type methodReference(const Node& node, const Type& target);
  // Binds what a method or a lambda returns.
  void result(const Node& value);
  void describeErasedMethod(const Closure& closure, const Type& expected);
  void describeReferred(const Node& node, const Type& left,
                        const std::optional<jvm::Signature>& expected);
  void settleFunction(const Node& node, const Type& target);

  // Captures.
  Access reach(const Local& local, Location use);
  // The lambdas around the place capture `this`.
  void useSelf(Location use);
  // How far out the nearest enclosing object of this class, or else of a subclass, is.
  uint32_t hopsTo(ClassId type, bool exactly);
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
  // The types that the innermost switch expression has yielded so far.
  std::vector<Type> yields_;
  size_t depth_;
};

bool isDeferredArgument(const Node& argument);

}  // namespace joblens::java
