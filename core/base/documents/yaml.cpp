#include <yaml.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/documents/document.h"
#include "base/limits.h"

namespace joblens {
namespace {

// Aliases of aliases can stand for far more than the text holds.
constexpr size_t kMostCopiedBytes = 32 << 20;

std::string yamlText(const yaml_char_t* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

class YamlReader {
 public:
  YamlReader(std::string_view text, FileId file) : text_(text), file_(file) {
    if (text.starts_with("\xef\xbb\xbf")) byte_ = 3;
    text.remove_prefix(byte_);
    yaml_parser_initialize(&parser_);
    yaml_parser_set_input_string(
        &parser_, reinterpret_cast<const yaml_char_t*>(text.empty() ? "" : text.data()),
        text.size());
  }
  YamlReader(const YamlReader&) = delete;
  YamlReader& operator=(const YamlReader&) = delete;
  ~YamlReader() {
    yaml_event_delete(&event_);
    yaml_parser_delete(&parser_);
  }

  std::vector<DocumentNode> documents() {
    std::vector<DocumentNode> all;
    while (advance() != YAML_STREAM_END_EVENT) {
      if (event_.type != YAML_DOCUMENT_START_EVENT) continue;
      anchors_.clear();
      advance();
      all.push_back(readNode(0));
    }
    return all;
  }

 private:
  yaml_event_type_t advance() {
    yaml_event_delete(&event_);
    if (yaml_parser_parse(&parser_, &event_) != 0) return event_.type;
    const uint32_t byte =
        parser_.error == YAML_READER_ERROR
            ? static_cast<uint32_t>(std::min(parser_.problem_offset, text_.size()))
            : byteOf(parser_.problem_mark);
    throw MalformedDocument{parser_.problem != nullptr ? parser_.problem : "", {file_, byte, byte}};
  }

  // libyaml counts characters. Marks come nearly in order, so this walks on from the last.
  uint32_t byteOf(const yaml_mark_t& mark) {
    const auto isInside = [&] { return byte_ < text_.size() && (text_[byte_] & 0xc0) == 0x80; };
    for (; character_ < mark.index && byte_ < text_.size(); ++character_) {
      for (++byte_; isInside();) ++byte_;
    }
    for (; character_ > mark.index; --character_) {
      for (--byte_; byte_ > 0 && isInside();) --byte_;
    }
    return byte_;
  }

  DocumentNode readNode(size_t depth) {
    DocumentNode node{.location = {file_, byteOf(event_.start_mark), byteOf(event_.end_mark)}};
    if (depth > limits::kNesting.most) throw MalformedDocument{"nested too deeply", node.location};
    if (event_.type == YAML_ALIAS_EVENT) return resolveAlias(node.location, depth);
    std::string anchor;
    if (event_.type == YAML_SCALAR_EVENT) {
      const auto& scalar = event_.data.scalar;
      anchor = yamlText(scalar.anchor);
      node.tag = yamlText(scalar.tag);
      node.text.assign(reinterpret_cast<const char*>(scalar.value), scalar.length);
      node.isPlain = scalar.style == YAML_PLAIN_SCALAR_STYLE;
    } else if (event_.type == YAML_SEQUENCE_START_EVENT) {
      anchor = yamlText(event_.data.sequence_start.anchor);
      node.tag = yamlText(event_.data.sequence_start.tag);
      node.kind = DocumentNode::Kind::List;
      while (advance() != YAML_SEQUENCE_END_EVENT) node.items.push_back(readNode(depth + 1));
    } else {
      anchor = yamlText(event_.data.mapping_start.anchor);
      node.tag = yamlText(event_.data.mapping_start.tag);
      node.kind = DocumentNode::Kind::Map;
      while (advance() != YAML_MAPPING_END_EVENT) node.items.push_back(readMember(depth + 1));
    }
    node.location.end = std::max(node.location.begin, byteOf(event_.end_mark));
    if (!anchor.empty()) anchors_.insert_or_assign(anchor, copyOf(node, node.location, depth));
    return node;
  }

  DocumentNode readMember(size_t depth) {
    DocumentNode key = readNode(depth);
    if (key.kind != DocumentNode::Kind::Scalar)
      throw MalformedDocument{"found a key that is not a scalar", key.location};
    advance();
    DocumentNode member = readNode(depth);
    member.key = std::move(key.text);
    member.isKeyPlain = key.isPlain;
    return member;
  }

  DocumentNode resolveAlias(Location location, size_t depth) {
    const auto anchored = anchors_.find(yamlText(event_.data.alias.anchor));
    if (anchored == anchors_.end()) throw MalformedDocument{"found undefined alias", location};
    DocumentNode node = copyOf(anchored->second, location, depth);
    node.alias = anchored->first;
    node.location = location;
    return node;
  }

  DocumentNode copyOf(const DocumentNode& node, Location location, size_t depth) {
    charge(node, location, depth);
    return node;
  }

  void charge(const DocumentNode& node, Location location, size_t depth) {
    constexpr size_t kNodeBytes = 128;
    copiedBytes_ +=
        kNodeBytes + node.text.size() + node.key.size() + node.tag.size() + node.alias.size();
    if (copiedBytes_ > kMostCopiedBytes || depth > limits::kNesting.most)
      throw MalformedDocument{"aliases stand for too much", location};
    for (const DocumentNode& item : node.items) charge(item, location, depth + 1);
  }

  std::string_view text_;
  FileId file_;
  yaml_parser_t parser_{};
  yaml_event_t event_{};
  std::map<std::string, DocumentNode> anchors_;
  size_t copiedBytes_ = 0;
  size_t character_ = 0;
  uint32_t byte_ = 0;
};

}  // namespace

std::vector<DocumentNode> parseYaml(std::string_view text, FileId file) {
  return YamlReader(text, file).documents();
}

}  // namespace joblens
