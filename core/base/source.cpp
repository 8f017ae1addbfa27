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

uint32_t SourceFile::utf16Offset(uint32_t byte) const {
  const uint32_t within = byte % kOffsetBlock;
  return blockOffsets_[byte / kOffsetBlock] +
         utf16Length(std::string_view(text_).substr(byte - within, within));
}

Position SourceFile::position(uint32_t byte) const {
  if (lineStarts_.empty()) {
    lineStarts_.push_back(0);
    for (uint32_t i = 0; i < text_.size(); ++i) {
      if (text_[i] == '\n' || (text_[i] == '\r' && text_[i + 1] != '\n'))
        lineStarts_.push_back(i + 1);
    }
    uint32_t units = 0;
    for (size_t start = 0; start <= text_.size(); start += kOffsetBlock) {
      blockOffsets_.push_back(units);
      units += utf16Length(std::string_view(text_).substr(start, kOffsetBlock));
    }
  }
  byte = std::min(byte, static_cast<uint32_t>(text_.size()));
  const auto next = std::upper_bound(lineStarts_.begin(), lineStarts_.end(), byte);
  const uint32_t offset = utf16Offset(byte);
  return {static_cast<uint32_t>(next - lineStarts_.begin()), offset - utf16Offset(*(next - 1)) + 1,
          offset};
}

FileId Sources::add(std::string name, std::string text) {
  files_.emplace_back(std::move(name), std::move(text));
  return FileId(files_.size() - 1);
}

std::string_view Sources::text(Span span) const {
  if (!span) return {};
  const std::string_view all = (*this)[span.file].text();
  return all.substr(std::min<size_t>(span.begin, all.size()), span.end - span.begin);
}

uint32_t Sources::line(Span span) const {
  return span ? (*this)[span.file].position(span.begin).line : 0;
}

Sources Sources::edited(std::vector<TextEdit> edits) const {
  std::stable_sort(edits.begin(), edits.end(),
                   [](const TextEdit& a, const TextEdit& b) { return a.span < b.span; });
  Sources result;
  auto edit = edits.begin();
  for (size_t i = 0; i < files_.size(); ++i) {
    const std::string& original = files_[i].text();
    std::string text;
    size_t copied = 0;
    for (; edit != edits.end() && edit->span.file == FileId(i); ++edit) {
      if (edit->span.begin > copied) text.append(original, copied, edit->span.begin - copied);
      text += edit->text;
      copied = std::clamp<size_t>(edit->span.end, copied, original.size());
    }
    result.add(files_[i].name(), std::move(text.append(original, copied)));
  }
  return result;
}

}  // namespace joblens
