#include "frontend/savepoint/snapshot_reader.h"

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "frontend/savepoint/data_input.h"

namespace joblens::savepoint {
namespace {

using namespace std::string_view_literals;
using types::Encoding;
using types::Snapshot;

// What CompositeTypeSerializerSnapshot writes before its own data, and before its parts.
constexpr std::string_view kCompositeMark = "\x00\x0d\xe7\x04"sv;
constexpr std::string_view kNestedMark = "\x00\x14\x57\xfd\0\0\0\1"sv;
constexpr uint64_t kOptionalMapMark = 0x4f2c69a3d70;

constexpr std::string_view kFlinkPackages[] = {
    "org.apache.flink.api.",      "org.apache.flink.runtime.", "org.apache.flink.streaming.",
    "org.apache.flink.cep.",      "org.apache.flink.table.",   "org.apache.flink.formats.",
    "org.apache.flink.connector."};

// Whether it extends SimpleTypeSerializerSnapshot, which writes nothing.
bool writesNothing(std::string_view className, std::string_view serializer) {
  return className.starts_with("org.apache.flink.api.common.typeutils.base.") ||
         isOneOf(serializer, {"VoidNamespaceSerializer", "JavaSerializer", "TimeWindowSerializer",
                              "GlobalWindowSerializer", "Tuple0Serializer", "DeweyNumberSerializer",
                              "EventIdSerializer"});
}

std::string serializerOf(std::string_view snapshotClass) {
  const std::string_view name = afterLast(snapshotClass, ".$");
  if (name == "JavaEitherSerializerSnapshot") return "EitherSerializer";
  return std::string(name.substr(0, name.rfind("Snapshot")));
}

uint32_t readVarint(ByteReader& in) {
  uint32_t value = 0;
  for (int shift = 0; shift < 32; shift += 7) {
    const uint8_t byte = in.u8();
    value |= (byte & 0x7fU) << shift;
    if (byte < 0x80) return value;
  }
  throw MalformedBytes{};
}

// As StringValue.writeString: the length plus one, then each UTF-16 unit.
std::string readFlinkString(ByteReader& in) {
  std::string text;
  for (uint32_t left = readVarint(in); left > 1; --left) {
    uint32_t point = readVarint(in);
    if (point >> 10 == 0x36 && left > 2) {
      point = 0x10000 + ((point & 0x3ff) << 10 | (readVarint(in) & 0x3ff));
      --left;
    }
    expectFormat(point <= 0x10ffff);
    appendUtf8(text, point);
  }
  return text;
}

// An entry of a LinkedOptionalMap. A part that is absent is empty.
struct FramedEntry {
  std::string name;
  std::string_view key;
  std::string_view value;
};

std::vector<FramedEntry> readOptionalMap(ByteReader& in) {
  expectFormat(in.read<uint64_t>() == kOptionalMapMark);
  std::vector<FramedEntry> entries;
  for (uint32_t left = in.u32(); left > 0; --left) {
    FramedEntry& entry = entries.emplace_back(FramedEntry{readUtf(in)});
    if (in.u8() != 0) entry.key = readBlock(in);
    if (in.u8() != 0) entry.value = readBlock(in);
  }
  return entries;
}

}  // namespace

types::SnapshotRef SnapshotReader::read() {
  if (isLost_) return types::share({});
  const DepthGuard guard(depth_, limits::kNesting, {});
  const std::string className = readUtf(in);
  const uint32_t version = in.u32();
  const bool isFlinks = std::ranges::any_of(
      kFlinkPackages, [&](std::string_view package) { return className.starts_with(package); });
  Snapshot snapshot{.serializer = isFlinks ? serializerOf(className) : className};
  const std::string_view known = isFlinks ? std::string_view(snapshot.serializer) : "";
  if (known == "TtlAwareSerializer") {
    in.u8();
    return read();
  }
  if (rest().starts_with(kCompositeMark)) {
    readComposite(snapshot);
  } else if (known == "PojoSerializer") {
    readPojo(snapshot);
  } else if (known == "KryoSerializer") {
    readKryo(snapshot);
  } else if (known == "EnumSerializer") {
    readEnum(snapshot);
  } else if (known == "AvroSerializer") {
    readAvro(snapshot, version);
  } else if (isOneOf(known, {"ValueSerializer", "CopyableValueSerializer"})) {
    snapshot.encoding = Encoding::Composite;
    snapshot.className = readUtf(in);
  } else if (writesNothing(className, known)) {
    snapshot.encoding = Encoding::Simple;
  } else {
    isLost_ = true;
  }
  if (!isFlinks) snapshot.encoding = Encoding::Custom;
  if (known == "TtlSerializer" && snapshot.parts.size() == 2) {
    snapshot.encoding = Encoding::TimeToLive;
    snapshot.parts.erase(snapshot.parts.begin());
  }
  return types::share(std::move(snapshot));
}

void SnapshotReader::readComposite(Snapshot& snapshot) {
  snapshot.encoding = Encoding::Composite;
  in.take(kCompositeMark.size() + sizeof(uint32_t));
  ByteReader outer(in.take(rest().find(kNestedMark)));
  if (isOneOf(snapshot.serializer,
              {"TupleSerializer", "GenericArraySerializer", "ScalaCaseClassSerializer"}))
    snapshot.className = readUtf(outer);
  in.take(kNestedMark.size());
  const uint32_t count = in.u32();
  // Parts behind a lost place take no bytes, so nothing else would bound their number.
  constexpr uint32_t kLongestTuple = 25;
  for (uint32_t index = 0; index < count && (!isLost_ || index < kLongestTuple); ++index)
    snapshot.parts.push_back({.snapshot = read()});
  if (snapshot.parts.size() < count) snapshot.encoding = Encoding::Unknown;
}

void SnapshotReader::readPojo(Snapshot& snapshot) {
  snapshot.encoding = Encoding::Pojo;
  snapshot.className = readUtf(in);
  snapshot.parts = readParts();
  // The registered subclasses, then those that the serializer met.
  snapshot.subclasses = readParts();
  for (types::SnapshotPart& met : readParts()) snapshot.subclasses.push_back(std::move(met));
}

// Each part has a frame of its own, so none loses this reader's place.
std::vector<types::SnapshotPart> SnapshotReader::readParts() {
  std::vector<types::SnapshotPart> parts;
  for (FramedEntry& entry : readOptionalMap(in)) {
    ByteReader field(entry.key);
    parts.push_back({.name = std::move(entry.name),
                     .snapshot = entry.value.empty()
                                     ? types::share({})
                                     : SnapshotReader(entry.value, kryo_, depth_).read(),
                     .owner = field.atEnd() ? "" : readUtf(field)});
  }
  return parts;
}

void SnapshotReader::readKryo(Snapshot& snapshot) {
  snapshot.encoding = Encoding::Kryo;
  snapshot.kryo = kryo_;
  snapshot.className = readUtf(in);
  snapshot.registrations.emplace();
  for (FramedEntry& entry : readOptionalMap(in)) {
    if (contains(entry.value, "SerializableSerializer")) snapshot.holdsSerializerObject = true;
    const bool isFlinks = entry.name == snapshot.className ||
                          entry.name == "org.apache.avro.generic.GenericData$Array";
    if (!isFlinks) snapshot.registrations->push_back(std::move(entry.name));
  }
  // The default serializers, as instances and as classes.
  readOptionalMap(in);
  readOptionalMap(in);
}

void SnapshotReader::readEnum(Snapshot& snapshot) {
  snapshot.encoding = Encoding::Enum;
  snapshot.className = readUtf(in);
  for (uint32_t left = in.u32(); left > 0; --left) snapshot.constants.push_back(readUtf(in));
}

void SnapshotReader::readAvro(Snapshot& snapshot, uint32_t version) {
  const auto readText = version >= 3 ? readFlinkString : readUtf;
  snapshot.encoding = Encoding::Avro;
  if (version >= 2) snapshot.className = readText(in);
  snapshot.schema = readText(in);
}

}  // namespace joblens::savepoint
