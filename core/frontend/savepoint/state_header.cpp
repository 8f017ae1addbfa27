#include "frontend/savepoint/state_header.h"

#include <algorithm>
#include <map>

#include "base/text.h"
#include "frontend/savepoint/data_input.h"
#include "frontend/savepoint/snapshot_reader.h"

namespace joblens::savepoint {
namespace {

using namespace std::string_view_literals;
using types::SnapshotRef;
using types::StateKind;

// StateMetaInfoSnapshot.BackendStateType.
enum BackendStateType : uint8_t { kKeyValue, kOperator, kBroadcast, kQueue, kAsyncKeyValue };

constexpr uint32_t kKeyedHeaderVersion = 6;
constexpr uint32_t kOldestOperatorHeader = 5;
constexpr uint32_t kFirstCompressedOperatorHeader = 6;
constexpr uint32_t kSnapshotProxyVersion = 2;

// The values of a state's one option.
constexpr std::pair<std::string_view, StateKind> kKindNames[] = {
    {"VALUE", StateKind::Value},
    {"LIST", StateKind::List},
    {"MAP", StateKind::Map},
    {"REDUCING", StateKind::Reducing},
    {"AGGREGATING", StateKind::Aggregating},
    {"SPLIT_DISTRIBUTE", StateKind::SplitList},
    {"UNION", StateKind::UnionList},
    {"BROADCAST", StateKind::Broadcast}};

// Fixed bytes that stand some way behind a text, by which a lost place is found again.
struct Landmark {
  std::string_view bytes;
  size_t gap;
};

// Behind a state's name and its type.
constexpr Landmark kStateMarks[] = {{"\0\0\0\1\0\x10KEYED_STATE_TYPE"sv, 4},
                                    {"\0\0\0\1\0\x20OPERATOR_STATE_DISTRIBUTION_MODE"sv, 4},
                                    {"\0\0\0\3\0\0\0\0\0\0\0\1\0\x10VALUE_SERIALIZER"sv, 0}};
// The end of a serializer's role, and the version of what follows.
constexpr std::string_view kRoleMark = "_SERIALIZER\0\0\0\2"sv;

SnapshotRef mapOf(SnapshotRef key, SnapshotRef value) {
  return types::share({.encoding = types::Encoding::Composite,
                       .serializer = "MapSerializer",
                       .parts = {{.snapshot = std::move(key)}, {.snapshot = std::move(value)}}});
}

class HeaderReader {
 public:
  HeaderReader(std::string_view bytes, types::KryoFormat kryo)
      : bytes_(bytes), snapshots_(bytes, kryo), in_(snapshots_.in) {}

  types::OperatorState readKeyed() && {
    expectFormat(in_.u32() == kKeyedHeaderVersion);
    in_.u8();
    header_.key = readSnapshot();
    if (!snapshots_.isLost()) {
      readStates(in_.u16());
    } else if (findState() && in_.position() >= sizeof(uint16_t)) {
      readStates(ByteReader(bytes_.substr(in_.position() - sizeof(uint16_t))).u16());
    }
    return std::move(header_);
  }

  types::OperatorState readOperator(size_t count) && {
    const uint32_t version = in_.u32();
    expectFormat(version == kOldestOperatorHeader || version == kFirstCompressedOperatorHeader);
    if (version >= kFirstCompressedOperatorHeader) in_.u8();
    const size_t lists = in_.u16();
    expectFormat(lists <= count);
    readStates(lists);
    if (!snapshots_.isLost()) expectFormat(in_.u16() == count - lists);
    readStates(count - lists);
    return std::move(header_);
  }

 private:
  SnapshotRef readSnapshot() {
    expectFormat(in_.u32() == kSnapshotProxyVersion);
    return snapshots_.read();
  }

  void readStates(size_t count) {
    for (; count > 0 && findState(); --count) readState();
  }

  void readState() {
    types::NamedState state{.name = readUtf(in_), .kind = StateKind::Timers};
    const uint32_t type = in_.u32();
    expectFormat(type <= kAsyncKeyValue);
    for (uint32_t left = in_.u32(); left > 0; --left) {
      skipUtf(in_);
      const std::string value = readUtf(in_);
      const auto* named = std::ranges::find(kKindNames, std::string_view(value),
                                            &std::pair<std::string_view, StateKind>::first);
      // A state whose kind an old release did not record counts as a value.
      state.kind = named != std::end(kKindNames) ? named->second : StateKind::Value;
    }
    std::map<std::string, SnapshotRef> byRole;
    for (uint32_t left = in_.u32(); left > 0 && findRole(); --left) {
      std::string role = readUtf(in_);
      byRole[std::move(role)] = readSnapshot();
    }
    const auto serializer = [&](const char* role) {
      return byRole.contains(role) ? byRole[role] : types::share({});
    };
    state.serializer = serializer("VALUE_SERIALIZER");
    if (type == kBroadcast)
      state.serializer = mapOf(serializer("KEY_SERIALIZER"), state.serializer);
    if (type == kKeyValue || type == kAsyncKeyValue)
      state.space = serializer("NAMESPACE_SERIALIZER");
    // ForSt keeps the serializers of a collection's parts, in roles of their own.
    const bool isCollection = state.kind == StateKind::List || state.kind == StateKind::Map;
    if (type == kAsyncKeyValue && isCollection) state.serializer = types::share({});
    header_.states.push_back(std::move(state));
  }

  bool findState() {
    if (!snapshots_.isLost()) return true;
    // The next state's mark ends no later than its first role does.
    const std::string_view rest = snapshots_.rest();
    const size_t role = rest.find(kRoleMark);
    size_t end = std::string_view::npos;
    for (const auto& [mark, gap] : kStateMarks) {
      const size_t found =
          rest.substr(0, std::min(role, rest.size()) + kRoleMark.size()).find(mark, gap);
      if (found != std::string_view::npos) end = found - gap;
    }
    return resumeAtTextBefore(end);
  }

  bool findRole() {
    if (!snapshots_.isLost()) return true;
    const size_t found = snapshots_.rest().find(kRoleMark);
    return resumeAtTextBefore(found == std::string_view::npos ? found
                                                              : found + kRoleMark.find('\0'));
  }

  // Goes on at the text that ends there: the nearest two bytes that give its length.
  bool resumeAtTextBefore(size_t end) {
    const std::string_view rest = snapshots_.rest();
    for (size_t length = 0; end <= rest.size() && length + 2 <= end; ++length) {
      if (ByteReader(rest.substr(end - length - 2)).u16() != length) continue;
      snapshots_.resumeAfter(end - length - 2);
      return true;
    }
    header_.isComplete = false;
    return false;
  }

  std::string_view bytes_;
  SnapshotReader snapshots_;
  ByteReader& in_;
  types::OperatorState header_;
};

}  // namespace

types::OperatorState readKeyedHeader(std::string_view bytes, types::KryoFormat kryo) {
  return HeaderReader(bytes, kryo).readKeyed();
}

types::OperatorState readOperatorHeader(std::string_view bytes, size_t count,
                                        types::KryoFormat kryo) {
  return HeaderReader(bytes, kryo).readOperator(count);
}

}  // namespace joblens::savepoint
