// The environment's source methods.
#include "base/release_traits.h"
#include "base/text.h"
#include "models/flink/connectors/connectors.h"
#include "models/flink/methods.h"
#include "models/flink/typing/operator_types.h"

namespace joblens::flink {
namespace {

using chaining::SourceKind;

constexpr SourceTraits kBoundedSerial{{false}, {true}, State::Yes};
constexpr SourceTraits kBoundedParallel{{true}, {true}, State::Yes};

Output basic(std::string_view className) { return {types::builtInType(className)}; }

// An iterator's type is always stated.
Output iteratorOutput(const Step& step) {
  return {orReject(step, [&] { return settle(step, typeNamedBy(step.session, step[1])); })};
}

Stream createSource(Step& step, SourceKind kind, std::string_view name, const SourceTraits& traits,
                    Output output, Shipments functions = {}) {
  const Stream stream =
      step.create(step.environment(), Shape::Source, {},
                  {std::string(name), std::move(functions), traits.state,
                   kind == SourceKind::Legacy ? Strategy::Head : Strategy::Always},
                  std::move(output));
  Transformation& source = step.session[stream.id];
  source.namePrefix = "Source: ";
  source.node.role = chaining::Role::Source;
  source.node.source = kind;
  if (kind == SourceKind::Flip27)
    source.builtIn = {Keeps::Splits,
                      source.functions.empty() ? Value() : source.functions[0].use.value};
  source.isBounded = traits.isBounded.value;
  source.boundedBasis = traits.isBounded.basis;
  step.runtime.assumptions.rely(traits.isParallel.basis);
  if (!traits.isParallel.value) {
    step.fixParallelismAtOne(stream);
    source.isNonParallel = true;
  }
  return stream;
}

Value wrapSource(Step& step, Stream stream) {
  return step.wrapOperator(stream, "DataStreamSource");
}

Value addLegacySource(Step& step) {
  step.requireObject(0);
  step.runtime.rely(step[0]);
  const SourceTraits traits =
      sourceTraits(step.runtime, step[0], SourceKind::Legacy, step.call.locationOf(0));
  const bool isNamed = step[1].isString() || step.size() == 3 ||
                       (step[1].isUnknown() && !step.is(1, "api.common.typeinfo.TypeInformation"));
  const std::string name = isNamed ? step.string(1) : "Custom Source";
  const std::string_view base =
      step.has(traits::kSourceFunctionIsLegacy)
          ? "org.apache.flink.streaming.api.functions.source.legacy.SourceFunction"
          : "org.apache.flink.streaming.api.functions.source.SourceFunction";
  Output output = sourceOutput(step, base, name);
  return wrapSource(step, createSource(step, SourceKind::Legacy, name, traits, std::move(output),
                                       {step.clean(0)}));
}

Value addFlip27Source(Step& step) {
  step.requireObject(0);
  const SourceTraits traits =
      sourceTraits(step.runtime, step[0], SourceKind::Flip27, step.call.locationOf(0));
  const std::string name = step.string(2);
  return wrapSource(
      step, createSource(step, SourceKind::Flip27, name, traits,
                         sourceOutput(step, "org.apache.flink.api.connector.source.Source", name),
                         {step.keep(0), step.keep(1)}));
}

Value addSocketSource(Step& step) {
  return wrapSource(step, createSource(step, SourceKind::Legacy, "Socket Stream",
                                       {{}, {}, State::No}, basic("java.lang.String")));
}

void checkSequence(Step& step) {
  if (step[0].isIntegral() && step[1].isIntegral() && step[0].integer > step[1].integer) {
    step.runtime.assumptions.rely(step.runtime.basisOf(step.call));
    step.reject(kIllegalArgument, "Start of sequence must not be greater than the end");
  }
}

Value addSequenceSource(Step& step) {
  checkSequence(step);
  return wrapSource(
      step, createSource(step, SourceKind::Flip27, step.text, kBoundedParallel, basic("long")));
}

Value addLegacySequenceSource(Step& step) {
  checkSequence(step);
  return wrapSource(step, createSource(step, SourceKind::Legacy, step.text,
                                       {{true}, {}, State::Yes}, basic("long")));
}

// Flink takes the type from the first element.
void rejectNoElements(Step& step) {
  if (step.size() == 0)
    step.reject(kIllegalArgument, "fromElements needs at least one element as argument");
}

void rejectEmptyCollection(Step& step) {
  if (step.size() != 1 || step[0].basis || !step[0].isObject() ||
      !step.runtime.heap.isInstance(step[0], "java.util.Collection")) {
    return;
  }
  const jvm::Object& data = step.runtime.heap[step[0].object()];
  if (data.opaque || data.basis) return;
  const auto [elements, basis] = step.session.library.iterate(step[0], step.location());
  if (elements && elements->empty() && !basis)
    step.reject(kIllegalArgument, "Collection must not be empty");
}

Value addSerializedElements(Step& step, Elements given) {
  const TypeRef type = elementType(step, given);
  const Stream stream = createSource(step, SourceKind::Legacy, step.text, kBoundedSerial, {type});
  step.session[stream.id].unwritableElement = findUnwritableElement(step, given, type);
  checkListedRecords(step, given, stream);
  return wrapSource(step, stream);
}

Value addElementsSource(Step& step) {
  rejectNoElements(step);
  return addSerializedElements(step, Elements::Listed);
}

Value addCollectionSource(Step& step) {
  if (step.runtime.heap.isInstance(step[0], "java.util.Iterator")) {
    return wrapSource(step,
                      createSource(step, SourceKind::Legacy, step.text, {{}, {true}, State::No},
                                   iteratorOutput(step), {step.clean(0)}));
  }
  rejectEmptyCollection(step);
  return addSerializedElements(step, Elements::Collected);
}

Value addDataSource(Step& step) {
  rejectNoElements(step);
  rejectEmptyCollection(step);
  const bool isCollection =
      step.is(1, "api.common.typeinfo.TypeInformation") ||
      (step.size() == 1 && step.runtime.heap.isInstance(step[0], "java.util.Collection"));
  const Elements given = isCollection ? Elements::Collected : Elements::Listed;
  const TypeRef type = elementType(step, given);
  demandSerializer(step, type);
  const Stream stream = createSource(step, SourceKind::Flip27, step.text, kBoundedParallel, {type});
  step.fixParallelismAtOne(stream);
  checkListedRecords(step, given, stream);
  return wrapSource(step, stream);
}

Value addSplittableSource(Step& step) {
  return wrapSource(step,
                    createSource(step, SourceKind::Legacy, step.text, {{true}, {true}, State::No},
                                 iteratorOutput(step), {step.clean(0)}));
}

// A monitor that lists the files, and a reader for their splits.
Value addFileInput(Step& step, std::string_view name, bool isBounded, Output output,
                   const Shipments& format) {
  const TypeRef splits =
      extractorOf(step.session)
          .generic(typeNamed(
                       step.runtime.classes,
                       "org.apache.flink.streaming.api.functions.source.TimestampedFileInputSplit"),
                   types::Fallback::Library);
  const Stream monitor =
      createSource(step, SourceKind::Legacy, name, {{}, {isBounded}, State::Yes}, {splits}, format);
  if (step.has(traits::kFileMonitorIsNonParallel)) step.forceNonParallel(monitor);
  return wrapSource(step, step.addOperator({monitor},
                                           {concat({"Split Reader: ", name}), format, State::Yes,
                                            Strategy::Head, true},
                                           std::move(output)));
}

Value readTextFile(Step& step) {
  return addFileInput(step, step.text, true, basic("java.lang.String"), {});
}

Value readFile(Step& step) {
  const bool watches = step.size() > 2 && step.constant(2) == "PROCESS_CONTINUOUSLY";
  const Rejection untyped{
      types::kInvalidProgram,
      "The type returned by the input format could not be automatically determined. Please specify "
      "the TypeInformation of the produced type explicitly by using the 'createInput(InputFormat, "
      "TypeInformation)' method instead."};
  return addFileInput(step, step.text, !watches, formatOutput(step, untyped), {step.clean(0)});
}

Value readFileStream(Step& step) {
  const Output text = basic("java.lang.String");
  const TypeRef offset = types::builtInType("long");
  const Stream monitor =
      createSource(step, SourceKind::Legacy, step.text, {{}, {}, State::No},
                   {types::compose(types::Category::Tuple, {text.type, offset, offset})});
  return step.wrap("SingleOutputStreamOperator",
                   {HandleKind::Stream, step.addOperator({monitor}, {"Flat Map"}, text)});
}

Value createInput(Step& step) {
  if (step.is(0, "api.common.io.FileInputFormat"))
    return addFileInput(step, "Custom File source", true, formatOutput(step), {step.clean(0)});
  return wrapSource(step, createSource(step, SourceKind::Legacy, step.text, {{true}, {}, State::No},
                                       formatOutput(step), {step.clean(0)}));
}

constexpr Method kSourceMethods[] = {
    {"addSource", addLegacySource},
    {"fromSource", addFlip27Source},
    {"socketTextStream", addSocketSource},
    {"fromSequence", addSequenceSource, "Sequence Source"},
    {"generateSequence", addLegacySequenceSource, "Sequence Source (Deprecated)"},
    {"fromElements", addElementsSource, "Collection Source"},
    {"fromCollection", addCollectionSource, "Collection Source"},
    {"fromData", addDataSource, "Collection Source"},
    {"fromParallelCollection", addSplittableSource, "Parallel Collection Source"},
    {"readTextFile", readTextFile, "Custom File Source"},
    {"readFile", readFile, "Custom File Source"},
    {"readFileStream", readFileStream, "Read File Stream source"},
    {"createInput", createInput, "Custom Source"},
};

constexpr MethodTable kSourceTables[] = {{HandleKind::Environment, kSourceMethods}};

}  // namespace

const Area kSourceArea{kSourceTables};

}  // namespace joblens::flink
