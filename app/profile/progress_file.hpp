#pragma once

#include "profile/progress.hpp"
#include "storage/storage.hpp"

#include <optional>

namespace tlg {

struct ParsedProgress {
    static constexpr int version = 1;

    Progress progress;
    /// Some entries were of no use, and have been left out.
    bool damaged = false;
    bool from_later_version = false;
};

/// Nothing if `json` is not a JSON object.
std::optional<ParsedProgress> parse_progress(std::string_view json);

/// `json`, with what it lacks of `progress` and without its damaged entries. Keys that we do not know survive.
std::string merge_progress(std::string_view json, const Progress& progress);

/// Reads and writes `progress.json`, which every window shares.
class ProgressFile {
public:
    explicit ProgressFile(Storage& storage) : storage_{&storage} {}

    /// Adds to `remarks` what the user should hear, such as that the file was set aside.
    Progress load(std::vector<std::string>& remarks);

    /// Writes if the file lacks anything. `progress` gains what other windows have added.
    void keep(Progress& progress, std::vector<std::string>& remarks);
    /// Whether keep() has had this already, with or without success.
    bool has_seen(const Progress& progress) const { return progress == seen_; }

    /// Why the progress is not stored, in words. Empty if it is.
    std::string trouble() const;

private:
    IoResult<void> take_in(Progress& progress, std::vector<std::string>& remarks);

    Storage* storage_;
    /// What the file held when this window last read or wrote it. The text is empty if there was no file.
    std::string json_;
    Progress stored_;
    Progress seen_;
    bool from_later_version_ = false;
    std::error_code error_;
};

} // namespace tlg
