#pragma once

// What the handlers of the API's methods work with. A Step reads a call's arguments, relying on
// those that feed the graph, and makes transformations and the objects that stand for them.

#include <initializer_list>

#include "models/flink/handle.h"
#include "models/flink/session.h"

namespace joblens::flink {

using chaining::Cause;
using chaining::Partitioner;
using chaining::State;
using chaining::Strategy;
using jvm::Value;

struct OperatorSpec {
  std::string name;
  Shipments functions;
  State state = State::No;
  Strategy strategy = Strategy::Always;
  bool yields = false;
};

// One call of the API while it is being answered, with all that its handler needs.
class Step {
 public:
  // What a row is for: a kind of handle, or for a static method or a constructor a class. Its name
  // starts after "org.apache.flink.", and one that ends with a dot is a package.
  struct Owner {
    constexpr Owner(HandleKind kind) : kind(kind) {}
    constexpr Owner(const char* className) : className(className) {}

    HandleKind kind = HandleKind::None;
    std::string_view className;
  };
  Step(Session& session, const jvm::Call& call, Handle self = {}, std::string_view name = {},
       std::string_view text = {});

  Value operator[](size_t index) const { return call[index]; }
  size_t size() const { return call.arguments.size(); }
  Location location() const { return call.site.location; }
  Environment& environment() const;
  // The receiver's transformation.
  Transformation& target() const { return session[self.first.id]; }
  // The receiver's own handle, where the call changes the object itself.
  Handle& changeReceiver() const;
  // What a change through the receiver rests on: the branches around it, and the receiver's choice.
  Basis guard() const;
  bool has(ReleaseSet trait) const { return (runtime.release.bit & trait) != 0; }

  // Arguments that feed the graph. Each is relied on, and an unknown one is empty or a placeholder.
  std::optional<int64_t> integer(size_t index) const;
  std::string string(size_t index) const;
  std::string_view constant(size_t index) const;
  Stream stream(size_t index) const { return streamOf(call[index], call.locationOf(index)); }
  Stream streamOf(Value value, Location use) const;
  // The length of a duration, or a number. Empty where it rests on an assumption, since a job is
  // taken to be run with valid settings.
  std::optional<int64_t> fixedMilliseconds(size_t index) const;
  // False for an unknown, and for a text that holds an identity hash or a random ID.
  bool isKnownText(Value value) const;
  // Throws NullPointerException where there is nothing to go on with.
  void requireObject(size_t index) const;
  // For a class of org.apache.flink, named from there on.
  bool is(size_t index, std::string_view flinkClass) const;
  // Anything but type information, a class literal or a plain value.
  bool isFunction(size_t index) const;
  // An object of one of the input's classes, or one that holds such an object in a field.
  bool isUsersObject(Value value) const;

  // Flink cleans and checks the first at once. It takes the second as it is.
  Shipment clean(size_t index) const;
  Shipment keep(size_t index) const;
  // Cleans every function among the arguments, the last first.
  Shipments cleanAll() const;

  // A call that a connector makes is not the user's choice.
  template <typename T>
  chaining::Setting<T> chosen(T value) const {
    return {std::move(value), call.site.isUsers ? Cause::Explicit : Cause::Intrinsic, location(),
            call.site.selector};
  }
  template <typename T>
  chaining::Setting<T> intrinsic(T value) const {
    return {std::move(value), Cause::Intrinsic, location()};
  }

  // A transformation at the environment's parallelism, which is not yet part of the job.
  Stream create(Environment& environment, Shape shape, std::initializer_list<Stream> inputs,
                OperatorSpec spec, Output output = {nullptr}) const;
  Stream addOperator(std::initializer_list<Stream> inputs, OperatorSpec spec,
                     Output output = {nullptr}) const;
  // A transformation that only changes edges, and has its input's parallelism.
  Stream route(Shape shape, Stream input) const;
  Stream partition(Stream input, chaining::Setting<Partitioner> partitioner) const;
  // Rejects a type that is no key.
  Stream keyBy(Stream input, const types::TypeRef& key, Shipments selector = {}) const;
  // For an operator that sees all records: Flink gives each the same key.
  Stream keyByConstant(Stream input) const;
  void inheritParallelism(Stream stream, Stream from) const;
  void fixParallelismAtOne(Stream stream) const;
  void forceNonParallel(Stream stream) const;
  // Flink reads an input's type, which fails if erasure hid it.
  void readType(Stream stream) const;
  // The strategy of operators that do not choose one.
  Strategy defaultStrategy() const;

  // Objects of org.apache.flink.streaming.api.datastream.
  Value wrap(std::string_view simpleName, Handle handle) const;
  Value wrapStream(Stream stream) const;
  // Calls on the result, such as name(), apply to the stream's operator.
  Value wrapOperator(Stream stream,
                     std::string_view simpleName = "SingleOutputStreamOperator") const;
  // An object of which only the class is known.
  Value opaqueObject(std::string_view className) const;

  void reject(std::string_view exception, std::string message) const;

  Session& session;
  jvm::Runtime& runtime;
  const jvm::Call& call;
  // A copy of the receiver's handle. A static method puts the stream that it works on here.
  Handle self;
  // The method's name and the text of its row. Both are static.
  std::string_view name;
  std::string_view text;

 private:
  closure::Use use(size_t index) const;
  closure::Level cleanerLevel() const;
};

// Whether a function leaves state in a savepoint, where its operator has none of its own.
State stateOfFunction(jvm::Runtime& runtime, Value function, bool isKeyed);
closure::Level parseCleanerLevel(std::string_view name);

}  // namespace joblens::flink
