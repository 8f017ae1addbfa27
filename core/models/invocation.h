#pragma once

// What a model of library code is written with. A model computes the plain answer, and reads and
// writes through an Invocation, which keeps the answer sound: the result, each write and each call
// of the user's code rest on all that has been read.

#include <initializer_list>
#include <unordered_map>
#include <utility>

#include <deque>
#include <memory>
#include "base/text.h"
#include "models/registry.h"
#include "runtime/runtime.h"

namespace joblens::library {

using jvm::Call;
using jvm::CallKind;
using jvm::ClassId;
using jvm::Kind;
using jvm::Value;
using Values = std::vector<Value>;

// What the library remembers during one run of a program.
struct Memory {
  size_t depth = 0;
  // Static fields, and other objects of which the JVM has one.
  std::unordered_map<std::string, Value> singletons;
  std::unordered_map<std::string, ClassId> lambdaClasses;
  // The strings last read as UTF-16, so that a loop over one converts it once.
  std::deque<std::pair<int64_t, std::shared_ptr<const std::u16string>>> recentUnits;
};

// A model cannot answer, mostly because something that it needs is unknown.
struct Declined {};

// One call, as a model sees it. Whatever a model reads through it, the result rests on.
class Invocation {
 public:
  // The classes that a table is for, with their subclasses, and with spaces between them. A name
  // that starts with a dot is the end of a name, for classes that are shaded or have moved.
  using Owner = std::string_view;

  Invocation(jvm::Runtime& runtime, Memory& memory, const Call& call);

  size_t count() const { return call.arguments.size(); }
  Value operator[](size_t index) const { return call[index]; }

  bool isStatic() const { return call.kind == CallKind::Static; }
  // Whether the overload that the caller chose is known to have a parameter of this erased type.
  bool declares(size_t index, std::string_view type) const;
  const std::string& ownerName() const { return classes[call.owner].name; }
  // The arguments from `first` on, or the elements of an array that stands for them.
  Values rest(size_t first);

  void read(Basis other) { basis = runtime.assumptions.merge(basis, other); }
  // Each declines unless the value is known and of that kind.
  Value known(Value value);
  const std::string& text(Value value);
  std::shared_ptr<const std::u16string> units(Value value);
  int64_t integer(Value value);
  double real(Value value);
  bool truth(Value value);
  // Both read what the object's contents rest on. An array has all its `elements`.
  const jvm::Object& object(Value value);
  template <typename T>
  const T& native(Value value) {
    if (heap.native<T>(known(value)) == nullptr) throw Declined{};
    read(heap[value.object()].basis);
    return *heap.native<T>(value);
  }
  // For a write. The object's contents then rest on the branches around the call.
  template <typename T>
  T& changeNative(Value value) {
    if (heap.native<T>(known(value)) == nullptr) throw Declined{};
    doubt(value, runtime.guardOf(value));
    return heap.changeNative<T>(value.object());
  }
  // The object's contents rest on this from now on.
  void doubt(Value object, Basis other);
  // `taken`, where what has been read could have made it `other`.
  Value choose(Value taken, Value other) { return runtime.either(taken, other, basis); }
  // A position from 0 to `last`. Any other fails.
  size_t position(Value value, int64_t last);
  // How many of something to make. A negative number fails, with `prefix` before it in the message.
  size_t amount(Value value, std::string_view exception, std::string_view prefix);

  Value string(std::string_view content) { return heap.string(std::string(content)); }
  bool is(Value value, std::string_view className) { return heap.isInstance(value, className); }
  bool isArray(Value value);
  // Whether it is an unknown that could stand for any number of variable arguments.
  bool mayBeSpread(Value value);
  // An instance as a constructor leaves it, with whatever it holds that does not serialize.
  Value make(std::string_view className);
  // An instance of the class that this method was seen to return, else a sketch of `otherwise`.
  Value makeResult(std::string_view otherwise);
  // A lambda of the library class `host`, which captures these values.
  Value makeLambda(std::string_view host, std::string_view interface, bool isSerializable,
                   std::span<const Value> captured);
  template <typename T>
  T& attach(Value value) {
    return heap.attach<T>(value.object());
  }
  // The one value of this name, which the JVM has from its start. It is made on first use.
  Value singleton(const std::string& name, const std::function<Value()>& make);
  // Sets a field of a library class, to a value that rests on the branches around the call.
  void store(Value target, std::string_view field, Value value);

  // Calls a method of any object, the user's or the library's.
  Value send(Value receiver, std::string_view method, std::initializer_list<Value> arguments = {});
  // As `send`, for a static method of a library class.
  Value sendStatic(std::string_view className, std::string_view method,
                   std::initializer_list<Value> arguments = {});
  // Says that the function could be called, or called more often, were what is read different.
  // The functions that the method's signature shows need no mention.
  void mayCall(Value function);
  // Says that the call could throw this, were what is read different.
  void mayThrow(std::string_view exceptionClass) { risk = exceptionClass; }
  // Throws the Java exception. Where that would rest on an assumption it declines instead: a job
  // that fails without an argument is run with it.
  [[noreturn]] void fail(std::string_view exceptionClass, std::string message = {});
  // Counts work that takes no step of the interpreter against the limit on steps.
  void spend(size_t amount) { runtime.spend(amount, location); }

  jvm::Runtime& runtime;
  jvm::Heap& heap;
  jvm::Classes& classes;
  Memory& memory;
  const Call& call;
  const Value self;
  const Location location;
  // The supertype whose table has the running row.
  std::string_view modelledClass;
  // What has been read.
  Basis basis;
  Values callbacks;
  std::string_view risk;
};

// While it lives, the code that runs does so only because of `basis`.
class ControlScope {
 public:
  ControlScope(jvm::Runtime& runtime, Basis basis) : runtime_(runtime), earlier_(runtime.control) {
    runtime.control = runtime.assumptions.merge(earlier_, runtime.assumptions.withoutRivals(basis));
  }
  ControlScope(const ControlScope&) = delete;
  ControlScope& operator=(const ControlScope&) = delete;
  ~ControlScope() { runtime_.control = earlier_; }

 private:
  jvm::Runtime& runtime_;
  Basis earlier_;
};

using Row = models::RowOf<Invocation>;
using Table = models::TableOf<Invocation>;
using Area = models::AreaOf<Invocation>;

inline Value returnNothing(Invocation& /*in*/) { return {}; }
inline Value returnSelf(Invocation& in) { return in.self; }
inline Value returnArgument(Invocation& in) { return in[0]; }

}  // namespace joblens::library
