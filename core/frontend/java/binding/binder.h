#pragma once

#include <deque>
#include <unordered_map>
#include <vector>

#include "frontend/java/names/declarations.h"

namespace joblens::java {

// Works out what javac would about a class's code: what each name means, static types, constants,
// the names of local and anonymous classes, what each class and lambda captures, and whether a
// class reads its this$n. It visits code in javac's order, since that numbers the classes.
class Binder {
 public:
  // Binds the class and its supertypes, unless that is done.
  static void ensureBound(Declarations& declarations, ClassInfo& info);

 private:
  enum class Use : uint8_t { Read, Write, ReadAndWrite, NullCheck };

  // A class, or a method, initialiser or lambda inside one.
  struct Context {
    enum class Kind : uint8_t { Class, Code, Lambda } kind;
    ClassInfo* owner = nullptr;
    const Node* method = nullptr;
    Closure* closure = nullptr;
    bool isStatic = false;
    // A constructor has the outer object as a parameter, so it need not load this$n.
    bool isConstructor = false;
    // In the arguments of this(...) or super(...), where there is no `this` yet.
    bool isPrologue = false;
    // Behind a constant condition, for which javac emits no code.
    bool isDead = false;
    uint32_t slots = 0;
    jvm::MethodFacts facts;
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
  bool hasSelf() { return !here().isStatic && !here().isPrologue; }

  // Classes.
  void bindClass(ClassInfo& info);
  void bindInitializer(ClassInfo& info, const Node& member);
  void bindMethod(Method& method);
  void checkOverride(const Method& method);
  void describeGenerated(const Method& method);
  std::optional<Value> constantOf(FieldInfo& field);

  // Statements.
  void statement(const Node& node);
  void statements(const Node& parent);
  void ifStatement(const Node& node);
  void tryStatement(const Node& node);
  void switchOf(const Node& node);
  void pattern(const Node& node);
  void delegate(const Node& node);
  void variable(const Node& node, const Type& inferred = {});

  // Dead code. `condition` and `node` of the first two must have been bound.
  std::optional<bool> settledTruth(const Node& condition);
  bool alwaysJumps(const Node& node);
  // Binds a statement or an expression that is dead if `condition` is always `deadWhen`.
  void guarded(const Node& condition, bool deadWhen, const Node& node);

  // Expressions.
  Type expression(const Node& node, Use use = Use::Read);
  Type typeOfExpression(const Node& node, Use use);
  Type constant(const Node& node, Value value);
  const Value* constantAt(const Node& node);
  Type literal(const Node& node);
  Type unary(const Node& node);
  Type binary(const Node& node);
  Type conditional(const Node& node);
  Type cast(const Node& node);

  // Names.
  Type name(const Node& node, Use use, bool mayBeClass);
  Type self(const Node& node);
  Type member(const Node& node, const Binding& left, std::string_view qualifier, Use use);
  Type field(const Node& node, FieldId id, Use use, Binding::Meaning meaning);
  Type staticMember(const Node& node, ClassId owner, Use use);
  ClassId importedFrom(std::string_view memberName, bool isMethod);

  // Calls.
  Type chain(const Node& node, Use use, bool mayBeClass = false);
  void arguments(const Node& call, std::span<const Node> list, bool deferred);
  Type call(const Node& node, const Node* receiver);
  Type unqualifiedCall(const Node& node);
  Type resolveCall(const Node& node, ClassId owner, Binding::Meaning meaning);
  bool hasMethod(ClassId owner, std::string_view methodName);
  Type creation(const Node& node, const Type* outer);
  ClassId anonymousClass(const Node& body, ClassId base, const Node& creation);
  void prepareCreation(Binding& binding, Location location, bool hasExplicitOuter);

  // Captures.
  Access reach(const Local& local, Location use);
  void useSelf(uint32_t hops, Location use, FieldId passedTo = {});
  // How far out the nearest enclosing object of this class, or else of a subclass, is.
  uint32_t hopsTo(ClassId type, bool exactly);
  void note(const jvm::FieldAccess& access);
  void note(const jvm::MethodUse& use);
  Type lambda(const Node& node);
  Type methodReference(const Node& node);
  Closure& enterClosure(const Node& node);
  void leaveClosure(const Node& node);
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
