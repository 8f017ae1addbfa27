// The types of operators and keys, as the calls of the API work them out, and what Flink rejects
// over them. A type that is not known makes a job uncertain only where Flink might reject it.
#pragma once

#include "models/flink/typing/type_objects.h"
#include "types/keys.h"

namespace joblens::flink {

// What a call does where Flink cannot extract a function's result.
enum class OnErasure : uint8_t { AwaitReturns, Reject };

// The stream's type, for which Flink asks.
TypeRef inputType(const Step& step, Stream stream);
// The type that goes into the graph: it relies on what a known one rests on.
TypeRef settle(const Step& step, const FoundType& found);
// Runs an extraction or a check. Where it throws, this rejects the call and gives an Unknown type.
TypeRef orReject(const Step& step, const std::function<TypeRef()>& attempt,
                 const char* code = nullptr);
// The last TypeInformation among the arguments. Null where there is none.
TypeRef statedType(const Step& step);

// The result of the function at `index`, unless the call states it.
Output outputOf(const Step& step, size_t index, const types::InputTypes& inputs,
                OnErasure onErasure);
// The same for an operator on these streams, whose result returns() may still state.
Output outputFrom(const Step& step, size_t index, std::initializer_list<Stream> inputs);
// For a kind of function that the call's name does not tell.
Output resultOf(const Step& step, size_t index, const types::FunctionKind& kind,
                const types::InputTypes& inputs, OnErasure onErasure);
// For a source whose class is a `base`, named in full.
Output sourceOutput(const Step& step, std::string_view base, std::string_view name);
// For an input format. `untyped` takes the place of Flink's own complaint about its class.
Output formatOutput(const Step& step, const std::optional<Rejection>& untyped = std::nullopt);
// For records that are arguments of the call, or in a collection.
enum class Elements : uint8_t { Listed, Collected };
TypeRef elementType(const Step& step, Elements given);
// Warns of a value in them that Kryo cannot rebuild.
void checkListedRecords(const Step& step, Elements given, Stream source);
// The place of a capturing lambda or a Java record on which Kryo would fail in those records.
Location findUnwritableElement(const Step& step, Elements given, const TypeRef& type);
// What returns() states.
TypeRef returnedType(const Step& step);

// The key that the selector at `index` gives, unless the call states it.
TypeRef selectedKey(const Step& step, size_t index, Stream input);
// The key of the selector, or the fields, at `index`. With `takesRest`, further fields follow.
TypeRef keyAt(const Step& step, size_t index, Stream input, bool takesRest);
// Rejects a type that is no key.
void checkKeyType(const Step& step, const TypeRef& key);
// For sum, min and max, and the result of project.
enum class Aggregation : uint8_t { Sum, Extreme };
void checkAggregation(const Step& step, const TypeRef& record, Aggregation aggregation);
TypeRef projectedType(const Step& step, const TypeRef& record);
// Rejects the call with `text`, whose two "{}" stand for the types, unless they are equal.
void demandEqual(const Step& step, const TypeRef& left, const TypeRef& right,
                 std::string_view exception, std::string_view text, const char* code);

// Flink makes a serializer, which fails for a generic type where those are disabled.
std::optional<Rejection> serializerRefusal(Session& session, const Environment& environment,
                                           const TypeRef& type, Location call);
void demandSerializer(const Step& step, const TypeRef& type);
types::SerializerOptions serializerOptions(const Environment& environment);
// Makes the job uncertain: Flink might reject this call over a type that is not known.
void doubtTypes(Session& session, Message question, Location location);

}  // namespace joblens::flink
