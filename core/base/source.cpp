#include "base/source.h"

#include <algorithm>

namespace joblens {
namespace {

// UTF-16 offsets are kept for every block, so that a position costs the same on a long line.
constexpr uint32_t kOffsetBlock = 64;

uint32_t utf16Length(std::string_view text) {
  uint32_t units = 0;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    units += ((byte & 0xc0) != 0x80 ? 1 : 0) + (byte >= 0xf0 ? 1 : 0);
  }
  return units;
}

}  // namespace

SourceFile::SourceFile(std::string name, std::string text)
    : name_(std::move(name)), text_(std::move(text)) {}

void SourceFile::index() const {
  lineStarts_.push_back(0);
  const std::string_view text = text_;
  char allBits = 0;
  for (uint32_t i = 0; i < text.size(); ++i) {
    allBits |= text[i];
    if (text[i] == '\n' || (text[i] == '\r' && text_[i + 1] != '\n')) lineStarts_.push_back(i + 1);
  }
  if ((allBits & 0x80) == 0) return;
  uint32_t units = 0;
  for (size_t start = 0; start <= text.size(); start += kOffsetBlock) {
    blockOffsets_.push_back(units);
    units += utf16Length(text.substr(start, kOffsetBlock));
  }
}

uint32_t SourceFile::utf16Offset(uint32_t byte) const {
  if (lineStarts_.empty()) index();
  byte = std::min(byte, static_cast<uint32_t>(text_.size()));
  if (blockOffsets_.empty()) return byte;
  const uint32_t within = byte % kOffsetBlock;
  return blockOffsets_[byte / kOffsetBlock] +
         utf16Length(std::string_view(text_).substr(byte - within, within));
}

Position SourceFile::position(uint32_t byte) const {
  const uint32_t offset = utf16Offset(byte);
  const auto next = std::upper_bound(lineStarts_.begin(), lineStarts_.end(), byte);
  return {static_cast<uint32_t>(next - lineStarts_.begin()), offset - utf16Offset(*(next - 1)) + 1,
          offset};
}

std::pair<uint32_t, uint32_t> SourceFile::lineRange(uint32_t line) const {
  if (lineStarts_.empty()) index();
  if (line == 0 || line > lineStarts_.size()) return {};
  const size_t begin =
      std::min(text_.find_first_not_of(" \t", lineStarts_[line - 1]), text_.size());
  return {begin, std::min(text_.find_first_of("\r\n", begin), text_.size())};
}

FileId Sources::add(std::string name, std::string text) {
  files_.emplace_back(std::move(name), std::move(text));
  return FileId(files_.size() - 1);
}

std::string_view Sources::text(Location location) const {
  if (!location) return {};
  const std::string_view all = (*this)[location.file].text();
  return all.substr(std::min<size_t>(location.begin, all.size()), location.end - location.begin);
}

uint32_t Sources::line(Location location) const { return location ? start(location).line : 0; }

Position Sources::start(Location location) const {
  if (!location.hasText()) return {.line = location.bareLine, .column = location.begin + 1};
  return (*this)[location.file].position(location.begin);
}

Sources Sources::edited(std::vector<TextEdit> edits) const {
  std::ranges::stable_sort(edits, {}, &TextEdit::location);
  Sources result;
  auto edit = edits.begin();
  for (size_t i = 0; i < files_.size(); ++i) {
    const std::string& original = files_[i].text();
    std::string text;
    size_t copied = 0;
    for (; edit != edits.end() && edit->location.file == FileId(i); ++edit) {
      if (edit->location.begin > copied)
        text.append(original, copied, edit->location.begin - copied);
      text += edit->text;
      copied = std::clamp<size_t>(edit->location.end, copied, original.size());
    }
    result.add(files_[i].name(), std::move(text.append(original, copied)));
  }
  return result;
}

}  // namespace joblens
