#include "profile/json.hpp"

#include "sgf/encoding.hpp"

namespace tlg {
namespace {

/// Stops the parser at too great a depth. A parser's callback could too, but takes quadratic time over a long list.
class DepthGauge final : public nlohmann::json_sax<Json> {
public:
    bool start_object(std::size_t /*size*/) override { return ++depth_ <= deepest; }
    bool start_array(std::size_t /*size*/) override { return ++depth_ <= deepest; }
    bool end_object() override { return --depth_ >= 0; }
    bool end_array() override { return --depth_ >= 0; }

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool key(string_t& /*value*/) override { return true; }
    bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& /*why*/) override {
        return false;
    }

private:
    static constexpr int deepest = 64;

    int depth_ = 0;
};

} // namespace

Json parse_shallow(std::string_view text) {
    const std::string utf8 = decode_text(text);
    DepthGauge gauge;
    return Json::sax_parse(utf8, &gauge, Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true)
               ? Json::parse(utf8, nullptr, /*allow_exceptions=*/false, /*ignore_comments=*/true)
               : Json{};
}

std::string file_text_of(const Json& json) {
    return json.dump(2, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace) + '\n';
}

} // namespace tlg
