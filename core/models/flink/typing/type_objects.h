// Between the heap and record types: the TypeInformation objects of a job, and the types that Flink
// takes from other objects.
#pragma once

#include "models/flink/step.h"
#include "types/extractor.h"

namespace joblens::flink {

using types::TypeRef;

// A type, and the assumptions that it rests on. Whoever gives it to the graph relies on them.
struct FoundType {
  TypeRef type = types::unknownType();
  Basis basis;
};

types::Extractor extractorOf(Session& session);
Value createTypeObject(Session& session, FoundType found, Location location);
// For a TypeInformation, a TypeHint or an OutputTag. Unknown for any other value.
FoundType typeIn(Session& session, Value value);
// As typeIn, but a Class is extracted. May throw TypeError.
FoundType typeNamedBy(Session& session, Value value);
// What TypeInformation.of throws where a Class does not say enough.
Rejection classRefusal(const types::TypeError& error);
// For a Class object. Vague for any other value.
jvm::Type classIn(jvm::Runtime& runtime, Value value);
// Gives a constant such as Types.STRING its type.
void attachConstantType(Session& session, jvm::ClassId owner, std::string_view name,
                        Value constant);
// The types of a TypeHint's or an OutputTag's class. They throw TypeError.
TypeRef typeArgumentOf(Session& session, Value object, std::string_view base);

// What a ResultTypeQueryable gives, with a null type for null. Empty for any other value.
std::optional<FoundType> producedType(Session& session, Value value);
// After a library call: notes what a connector or a schema will take its type from.
void noteTypeSupplier(Session& session, const jvm::Call& call, Value result);
// getProducedType() or getTypeInfo() on a library object. Empty for any other call.
std::optional<Value> answerTypeQuery(Session& session, const jvm::Call& call);
// As TypeExtractor.getForObject. May throw TypeError.
FoundType typeOfRecord(Session& session, Value record, size_t depth = 0);

// Runs a TypeInfoFactory of the input.
TypeRef runFactory(Session& session, jvm::ClassId factory, const jvm::Type& type,
                   const types::TypeArguments& arguments);
// Takes the factories of a pipeline.serialization-config entry.
void registerFactories(Session& session, const library::ConfigurationEntry& entry);

// A call on a library object, as the job's own code would make it.
Value sendTo(Session& session, Value receiver, std::string_view method,
             std::initializer_list<Value> arguments = {});
// The arguments from `first` on, or the elements of the array that stands for them.
std::vector<Value> variableArguments(const Step& step, size_t first, Basis& basis);

}  // namespace joblens::flink
