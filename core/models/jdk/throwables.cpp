// Exceptions, with their messages and causes.

#include "models/areas.h"

namespace joblens::library {
namespace {

Value constructThrowable(Invocation& in) {
  in.object(in.self);
  for (const Value argument : in.call.arguments) {
    const bool isCause = in.is(argument, "java.lang.Throwable");
    if (isCause) in.store(in.self, "cause", argument);
    if (isCause && in.count() == 1)
      in.store(in.self, "detailMessage", in.send(argument, "toString"));
    if (argument.isString() || (argument.isUnknown() && !isCause))
      in.store(in.self, "detailMessage", argument);
  }
  return {};
}

Value throwableField(Invocation& in, std::string_view field) {
  in.object(in.self);
  return in.heap.get(in.self.object(), field);
}

// An exception of Flink's knows the class that serialization blamed, and has no object for that.
Value causeOf(Invocation& in) {
  const std::string blamed = in.runtime.failureOf(in.known(in.self)).notSerializable;
  if (!throwableField(in, "cause").isNull() || blamed.empty() ||
      in.is(in.self, "java.io.NotSerializableException"))
    return throwableField(in, "cause");
  const Value cause = in.make("java.io.NotSerializableException");
  in.store(cause, "detailMessage", in.string(blamed));
  return cause;
}

constexpr Row kThrowableMethods[] = {
    {"<init>", constructThrowable},
    {"getMessage getLocalizedMessage",
     [](Invocation& in) { return throwableField(in, "detailMessage"); }},
    {"getCause", causeOf},
    {"initCause",
     [](Invocation& in) {
       in.object(in.self);
       in.store(in.self, "cause", in[0]);
       return in.self;
     }},
    {"toString",
     [](Invocation& in) {
       const Value message = in.send(in.self, "getMessage");
       return in.string(message.isNull() ? in.ownerName()
                                         : concat({in.ownerName(), ": ", in.text(message)}));
     }},
    {"printStackTrace addSuppressed", returnNothing},
};

constexpr Table kThrowableTables[] = {{"java.lang.Throwable", kThrowableMethods}};

}  // namespace

const Area kThrowableArea{kThrowableTables};

}  // namespace joblens::library
