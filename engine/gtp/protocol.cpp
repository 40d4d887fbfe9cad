#include "gtp/protocol.hpp"

#include "core/printable.hpp"
#include "core/strings.hpp"

#include <algorithm>
#include <istream>
#include <ostream>
#include <utility>

namespace tlg::gtp {
namespace {

/// The next line. Of one that is too long, only enough is kept to tell so.
std::optional<std::string> read_line(std::istream& in) {
    std::string line;
    for (char c = 0; in.get(c);) {
        if (c == '\n') {
            return line;
        }
        if (line.size() <= max_line_bytes) {
            line += c;
        }
    }
    return line.empty() ? std::nullopt : std::optional{line};
}

void strip_comment_and_controls(std::string& line) {
    line.resize(std::min(line.size(), line.find('#')));
    std::erase_if(line, [](char c) { return c != '\t' && (c == '\x7F' || static_cast<unsigned char>(c) < ' '); });
}

/// An empty line would end the reply early, so any inside it gets a space.
std::string without_empty_lines(std::string_view text) {
    std::string result;
    for (const char c : text.substr(0, text.find_last_not_of("\r\n") + 1)) {
        if (c == '\n' && result.ends_with('\n')) {
            result += ' ';
        }
        if (c != '\r') {
            result += c;
        }
    }
    return result;
}

/// Writes the reply to one command, all at once or line by line.
class ReplyWriter {
public:
    ReplyWriter(std::ostream& out, std::string_view id) : out_{&out}, id_{id} {}

    void send(std::string_view line) {
        if (!std::exchange(streaming_, true)) {
            *out_ << '=' << id_ << " \n";
        }
        *out_ << line << (line.empty() ? "" : "\n") << std::flush;
    }

    void finish(const Reply& reply) {
        const std::string text = without_empty_lines(printable(reply ? *reply : reply.error(), U"\t\r\n"));
        if (streaming_) {
            send(text);
        } else {
            *out_ << (reply ? '=' : '?') << id_ << ' ' << text << '\n';
        }
        *out_ << '\n' << std::flush;
    }

private:
    std::ostream* out_;
    std::string_view id_;
    bool streaming_ = false;
};

} // namespace

void serve(std::istream& in, std::ostream& out, const Handler& handler) {
    in.tie(nullptr); // Or waiting for input would flush `out` while another thread writes to it.
    while (auto line = read_line(in)) {
        const bool too_long = line->size() > max_line_bytes;
        strip_comment_and_controls(*line);
        const auto all_words = words_of(*line);
        Arguments words = all_words;
        if (words.empty() && !too_long) {
            continue;
        }
        const std::string_view id = !words.empty() && std::ranges::all_of(words[0], is_digit) ? words[0] : "";
        words = words.subspan(id.empty() ? 0 : 1);

        ReplyWriter writer{out, id};
        Reply reply = tl::unexpected{std::string{too_long ? "line too long: the limit is 64 KB" : "unknown command"}};
        if (!too_long && !words.empty()) {
            reply = handler(words[0], words.subspan(1),
                            {[&](std::string_view text) { writer.send(text); }, [&] { in.peek(); }});
        }
        writer.finish(reply);
        if (!out || (reply && words[0] == "quit")) {
            return;
        }
    }
}

} // namespace tlg::gtp
