#include "models/flink/connectors/table.h"

#include <algorithm>

#include "base/text.h"

namespace joblens::flink {
namespace {

constexpr SourceRow kSourceRows[] = {
    {"NumberSequenceSource", true},
    {"DataGeneratorSource", true},
    {"FileSource", true, "monitorContinuously"},
    {"KafkaSource", false, "setBounded"},
    {"PulsarSource", false, "setBoundedStopCursor"},
    {"JdbcSource", true, "setContinuousUnBoundingSettings"},
    {"MongoSource", true},
    {"DorisSource", true},
    {"KinesisStreamsSource", false},
    {"DynamoDbStreamsSource", false},
};

}  // namespace

jvm::ClassId connectorClass(jvm::Runtime& runtime, jvm::Value connector) {
  jvm::ClassId type = runtime.heap.classOf(connector);
  if (!type && connector.isUnknown()) type = runtime.heap.facts(connector).source;
  return type ? type : runtime.classes.require("java.lang.Object");
}

const SourceRow* findSourceRow(jvm::Classes& classes, jvm::ClassId type) {
  const auto* row = std::ranges::find_if(kSourceRows, [&](const SourceRow& candidate) {
    return implementsAny(classes, type, candidate.name);
  });
  return row == std::end(kSourceRows) ? nullptr : row;
}

bool implementsAny(jvm::Classes& classes, jvm::ClassId type, std::string_view names) {
  const std::vector<std::string_view> wanted = split(names, ' ');
  return std::ranges::any_of(classes.ancestors(type), [&](jvm::ClassId ancestor) {
    return classes[ancestor].origin == jvm::Origin::Library &&
           std::ranges::find(wanted, afterLast(classes[ancestor].name, ".")) != wanted.end();
  });
}

}  // namespace joblens::flink
