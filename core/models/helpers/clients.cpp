#include "models/areas.h"
#include "models/notes.h"
#include "models/unmodelled/fallback.h"

// Clients and connectors whose insides decide whether a function serializes.
namespace joblens::library {
namespace {

// No driver's connections or statements serialize. Where the driver's class is not known, the
// interface is blamed.
constexpr Row kJdbcMethods[] = {
    {"getConnection", [](Invocation& in) { return in.makeResult("java.sql.Connection"); }},
    {"createStatement", [](Invocation& in) { return in.make("java.sql.Statement"); }},
    {"prepareStatement", [](Invocation& in) { return in.make("java.sql.PreparedStatement"); }},
};

// The statement builder ends up captured by a lambda, where the cleaner does not reach it.
Value makeJdbcSink(Invocation& in) {
  const Value format = in.make("org.apache.flink.connector.jdbc.internal.JdbcOutputFormat");
  const Value captured[] = {in[0], in[1]};
  in.store(format, "statementExecutorFactory",
           in.makeLambda(in.ownerName(), "java.io.Serializable", true, captured));
  const Value sink = in.make("org.apache.flink.connector.jdbc.internal.GenericJdbcSinkFunction");
  in.store(sink, "outputFormat", format);
  return sink;
}

constexpr Row kJdbcSinkMethods[] = {{"sink", makeJdbcSink}};

// Older Java releases give the superclass, whose field leads the cleaner on to the algorithm.
constexpr Row kDigestMethods[] = {
    {"getInstance",
     [](Invocation& in) {
       constexpr std::string_view kDelegate = "java.security.MessageDigest$Delegate";
       return in.runtime.settings.java < 16 ? in.make(kDelegate) : in.makeResult(kDelegate);
     }},
};

// A later step of a source's builder takes back an earlier one.
Value undoBuilderStep(Invocation& in, std::string_view step) {
  if (in.self.isObject()) writeNote(in.runtime, in.self, concat({step, "()"}), {});
  return callUnmodelled(in);
}

Value replaceDeserializer(Invocation& in) {
  for (const jvm::Slot& slot : std::vector(in.object(in.self).slots)) {
    if (!isNote(in.classes, slot.field) &&
        contains(toLower(in.classes[slot.field].name), "deserializ"))
      in.runtime.store(in.self, slot.field, {}, in.location);
  }
  return callUnmodelled(in);
}

constexpr Row kSourceBuilderMethods[] = {
    {"setUnbounded", [](Invocation& in) { return undoBuilderStep(in, "setBounded"); }},
    {"setUnboundedStopCursor",
     [](Invocation& in) { return undoBuilderStep(in, "setBoundedStopCursor"); }},
    {"setDeserializer setValueOnlyDeserializer", replaceDeserializer},
};

constexpr Table kClientTables[] = {
    {".KafkaSourceBuilder .PulsarSourceBuilder", kSourceBuilderMethods},
    {"java.security.MessageDigest", kDigestMethods},
    {"java.sql.DriverManager java.sql.Connection javax.sql.DataSource", kJdbcMethods},
    {"org.apache.flink.connector.jdbc.JdbcSink", kJdbcSinkMethods},
};

}  // namespace

const Area kClientArea{kClientTables};

}  // namespace joblens::library
