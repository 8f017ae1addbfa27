#pragma once

// A Sink V2 is one transformation until the graph is built. There it becomes several operators,
// which take their names, uids and settings from it.

#include "models/flink/session.h"

namespace joblens::flink {

inline constexpr std::string_view kWriterName = "Writer";
inline constexpr std::string_view kCommitterName = "Committer";
inline constexpr std::string_view kGlobalCommitterName = "Global Committer";

struct SinkParts {
  std::vector<TransformId> parts;
  std::vector<Rejection> rejections;
};

// Makes the writer, the committer and the sink's own operators, as each translation does anew.
SinkParts expandSink(Session& session, TransformId sink);

}  // namespace joblens::flink
