#pragma once

#include <functional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "frontend/java/run/effects.h"
#include "models/flink/flink_model.h"

namespace joblens::java {

// Runs the code that builds a job. Whatever is not in the input goes to the models.
class Interpreter final : public jvm::Invoker {
 public:
  Interpreter(Declarations& declarations, flink::Api& api);

  // Runs a method that nothing in the input calls. May throw jvm::Thrown or jvm::ProgramExit.
  void runEntry(const Method& method, Value mainArguments);
  // Creates an object of a class that nothing in the input creates, and its enclosing objects.
  Value createAlone(ClassInfo& info, const Method* constructor = nullptr);
  size_t steps() const { return steps_; }

  std::optional<Value> invoke(Value receiver, std::string_view method,
                              std::span<const Value> arguments, ClassId declaredIn) override;
  bool overrides(ClassId type, std::string_view method) override;
  const std::vector<jvm::MethodFacts>& inspect(ClassId type) override;
  Value staticValue(FieldId field) override;
  Location staticAssignment(FieldId field) override;
  void assumeCalledBack(Value function, std::string_view method, Location location) override;
  bool catches(ClassId exception) override;

 private:
  enum class Flow : uint8_t { Normal, Return, Break, Continue, Yield };
  using Code = std::span<const Node>;
  using Captured = std::vector<std::pair<const Local*, Value>>;

  struct Frame {
    ClassInfo* owner = nullptr;
    Value self;
    std::vector<Value> locals;
    // The whole body, and the innermost running loop or switch.
    const Node* body = nullptr;
    const Node* loop = nullptr;
    // What `return` or `yield` gave, and the label of a `break` or `continue`.
    Value result;
    std::string_view label;
    // The assumptions of branches that could have returned: the rest of the method rests on them.
    Basis lingering;

    Location location(const Node& node) const { return owner->unit().location(node); }
  };

  struct Arguments {
    std::vector<Value> values;
    std::vector<Location> locations;
    // Static types. Where they are missing or vague, the values' classes stand in.
    std::span<const Type> types;
    jvm::CallSite site;
    // The last type argument of the receiver, for lambdas put into a collection.
    ClassId held;
    // The name of the enum constant that is being created.
    std::string_view label;
  };

  // Something that can be assigned.
  struct Place {
    enum class Kind : uint8_t {
      Nowhere,
      Local,
      Field,
      Static,
      Element,
      Undeclared
    } kind = Kind::Nowhere;
    // The object or array. For Nowhere, the value to read.
    Value holder;
    FieldId field;
    size_t index = 0;
    std::string_view name;
  };

  struct Decision {
    bool truth = false;
    Basis basis;
  };

  struct FieldDoubt {
    Basis basis;
    size_t objects = 0;
  };

  struct StaticSlot {
    Value value;
    Location assignment;
  };

  Binding& bindingOf(const Frame& frame, const Node& node) {
    return declarations_.bindingOf(frame.owner->unit(), node);
  }
  Basis merge(Basis left, Basis right) { return runtime_.assumptions.merge(left, right); }
  void step(Location location);

  // Statements.
  Flow execute(Frame& frame, const Node& node);
  Flow executeAll(Frame& frame, Code statements);
  void declare(Frame& frame, const Node& variable, Value value);
  Flow loop(Frame& frame, const Node& node, std::string_view label);
  Flow conditionLoop(Frame& frame, const Node& node, std::string_view label);
  Flow forEach(Frame& frame, const Node& node, std::string_view label);
  // Whether the loop ends after its body gave `flow`, which becomes what the loop gives.
  static bool leavesLoop(Frame& frame, Flow& flow, std::string_view label);
  Flow tryStatement(Frame& frame, const Node& node);
  Flow tryAndCatch(Frame& frame, const Node& node);
  Flow withResources(Frame& frame, Code resources, const Node& body);
  // As try and finally do.
  static Flow finishWith(Frame& frame, const std::function<Flow()>& work,
                         const std::function<Flow()>& cleanUp);
  bool isCaughtBy(ClassId exception, const Binding& clause);

  // Branches.
  Flow ifStatement(Frame& frame, const Node& node);
  Value conditional(Frame& frame, const Node& node);
  Flow switchOf(Frame& frame, const Node& node);
  size_t chooseCase(Frame& frame, const Node& node, Value selector, Basis& basis);
  size_t assumeCase(Frame& frame, const Node& node, Basis& basis);
  bool matches(Frame& frame, const Node& test, Value value);
  Decision decide(Frame& frame, const Node& condition, Code yes, Code no);
  Decision assumeBranch(Frame& frame, const Node& condition, Message message, bool truth);
  bool givesUp(Frame& frame, Code side, Code other);
  size_t assumeRounds(Frame& frame, const Node& node, Basis& basis);
  // Marks whatever the code could have changed, had it run. Tells whether it could have jumped.
  bool skip(Frame& frame, Code code, Basis basis);
  void taintAssigned(Frame& frame, const Node& target, Basis basis);
  Value taintContents(Frame& frame, const Node& name, Basis basis);
  void taintOwnField(Frame& frame, FieldId field, Basis basis);
  void doubtField(FieldId field, Basis basis);
  Basis doubtOf(const Place& field);
  void taintField(Value holder, FieldId field, Basis basis);
  void leaveBranch(Frame& frame, Flow flow, Basis before, bool couldJump);

  // Expressions.
  Value evaluate(Frame& frame, const Node& node);
  Value evaluateAs(Frame& frame, const Node& node, const Type& type);
  Value evaluateLinks(Frame& frame, const Node& chain, size_t count);
  Value binary(Frame& frame, const Node& node);
  Value unary(Frame& frame, const Node& node);
  Value assign(Frame& frame, const Node& node);
  Value cast(Frame& frame, const Node& node);
  void checkCast(Value value, const Type& type, Location location);
  Value instanceOf(Frame& frame, const Node& node);
  Value newArray(const Type& type, std::span<const Value> sizes, Location location);

  // Variables.
  Place placeOf(Frame& frame, const Node& node, Value left);
  Place targetOf(Frame& frame, const Node& node);
  Place memberOf(Frame& frame, const Node& node, Value left);
  Place elementOf(Frame& frame, const Node& node, Value array);
  Value load(Frame& frame, const Place& place);
  void store(Frame& frame, const Place& place, Value value, Location location);
  Value read(Frame& frame, const Access& access);
  Value selfAt(const Frame& frame, uint32_t hops);
  Value& staticSlot(FieldId field);
  // An unknown for what a missing receiver would have given. A null that rests on no assumption
  // throws a NullPointerException, unless `isUnseen` says that the member itself is what is
  // unknown.
  Value fromMissing(Value receiver, std::string_view member, const Type& type, Location location,
                    bool isUnseen = false);

  // Conversions, and what snippets leave out.
  Value coerce(Value value, const Type& type, Location location);
  Closure* untargeted(Value value);
  void target(Value value, std::span<const Type> interfaces);
  void targetContents(Value container, ClassId heldInterface);
  Type typeOfValue(Value value);
  void undeclared(std::string_view name, Location location);
  Value leaveOpen(Assumption assumption, std::string_view label, ClassId type);
  Value leftOut(Location location, std::string_view label = "...");
  void skipLeftOutCode(Location location);
  Value asHandle(Value unknown, ClassId type, Location location);
  Value guessHandle(Value unknown, std::string_view method, Location location);
  Arguments entryArguments(const Method& method);

  // Calls.
  Arguments evaluateArguments(Frame& frame, const Node& call, Code list);
  Value call(Frame& frame, const Node& node, Value receiver, const jvm::CallSite& site,
             ClassId held = {});
  // What models ask of a Class object: "forName", an enum's "values", or "<init>".
  std::optional<Value> reflect(ClassId type, std::string_view method,
                               std::span<const Value> arguments);
  Value callStatic(ClassId owner, std::string_view name, Arguments& arguments, const Method* known);
  Value callVirtual(Value receiver, std::string_view name, Arguments& arguments,
                    const Method* known, ClassId startAt = {});
  Value callModel(jvm::CallKind kind, ClassId owner, std::string_view name, Value receiver,
                  Arguments& arguments);
  const Method* select(ClassId owner, std::string_view name, const Arguments& arguments);
  std::vector<Type> typesOf(const Arguments& arguments);
  std::vector<Value> parametersFor(const Method& method, const Arguments& arguments);
  Frame enter(const Method& method, Value self, const Arguments& arguments);
  Value run(const Method& method, Value self, Arguments& arguments);
  Value runBody(Frame& frame, Code statements);
  Value runGenerated(const Method& method, Value self, Arguments& arguments);
  Value runEnumMethod(const Method& method, Value subject, Location location);
  Value describeFields(const ClassInfo& info, Value self, Location location);
  Value emptyCollectionFor(FieldId field, Location location);
  Value build(const Method& method, Value builder, const Arguments& arguments);

  // Objects and lambdas.
  void openUnsetFields(Value object);
  void initialize(ClassInfo& info);
  Value create(Frame& frame, const Binding& creation, Arguments& arguments, Value explicitOuter);
  Value instantiate(ClassId type, Arguments& arguments, Value outer = {},
                    const Captured& captured = {}, Value superOuter = {});
  void construct(ClassInfo& info, Value self, Arguments& arguments);
  void constructSuper(ClassInfo& info, Value self, Arguments& arguments, Value superOuter);
  void runInitializers(ClassInfo& info, Value self);
  Value makeClosure(Frame& frame, const Node& node);
  Value callClosure(const Closure& closure, Value function, Arguments& arguments);
  Value callReference(Frame& frame, const Node& node, Arguments& arguments);
  bool isFunctionalMethod(ClassId lambda, std::string_view name, size_t count);

  Declarations& declarations_;
  jvm::Runtime& runtime_;
  jvm::Classes& classes_;
  jvm::Heap& heap_;
  flink::Api& api_;
  EffectFinder effects_;
  std::unordered_map<FieldId, StaticSlot> statics_;
  // Fields that skipped code could have assigned in any object that existed by then.
  std::unordered_map<FieldId, FieldDoubt> doubtedFields_;
  // How many static initialisers are running.
  size_t initializing_ = 0;
  // The catch clauses of the try statements that are running.
  std::vector<const Binding*> handlers_;
  std::unordered_map<const Node*, size_t> timesUnknown_;
  std::unordered_map<std::string_view, Value> undeclared_;
  // Unknowns that a snippet leaves open, and the environment or stream that each turned out to be.
  std::unordered_map<int64_t, Value> handles_;
  Value mainArguments_;
  size_t steps_ = 0;
  size_t depth_ = 0;
};

}  // namespace joblens::java
