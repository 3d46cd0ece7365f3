#pragma once

// The JSON form of results. docs/tester.md describes it to users.

#include "results/json_codec.h"
#include "results/result.h"

namespace shoat {

template <>
inline constexpr auto json_enum_parser<Status> = parse_status;

template <>
inline constexpr auto json_enum_parser<Variation> = parse_variation;

template <>
inline constexpr auto json_fields<Place> = std::tuple{
    Field{"file", &Place::file},     Field{"line", &Place::line},
    Field{"column", &Place::column}, Field{"excerpt", &Place::excerpt},
    Field{"caret", &Place::caret},
};

template <>
inline constexpr auto json_fields<Diagnostic> = std::tuple{
    Field{"place", &Diagnostic::place},
    Field{"message", &Diagnostic::message},
    Field{"hint", &Diagnostic::hint},
};

template <>
inline constexpr auto json_fields<DeviceIdentity> = std::tuple{
    Field{"platform", &DeviceIdentity::platform},
    Field{"platform_version", &DeviceIdentity::platform_version},
    Field{"name", &DeviceIdentity::name},
    Field{"vendor", &DeviceIdentity::vendor},
    Field{"version", &DeviceIdentity::version},
    Field{"c_version", &DeviceIdentity::c_version},
    Field{"driver_version", &DeviceIdentity::driver_version},
};

template <>
inline constexpr auto json_fields<Times> = std::tuple{
    Field{"parse", &Times::parse},         Field{"build", &Times::build},
    Field{"launch", &Times::launch},       Field{"read_back", &Times::read_back},
    Field{"reference", &Times::reference},
};

template <>
inline constexpr auto json_fields<Difference> = std::tuple{
    Field{"index", &Difference::index},
    Field{"lane", &Difference::lane},
    Field{"x", &Difference::x},
    Field{"y", &Difference::y},
    Field{"z", &Difference::z},
    Field{"field", &Difference::field},
    Field{"line", &Difference::line},
    Field{"expected", &Difference::expected},
    Field{"expected_hex", &Difference::expected_hex},
    Field{"actual", &Difference::actual},
    Field{"actual_hex", &Difference::actual_hex},
    Field{"ulp", &Difference::ulp},
    Field{"never_written", &Difference::never_written},
    Field{"input", &Difference::input},
};

template <>
inline constexpr auto json_fields<Accuracy> = std::tuple{
    Field{"argument", &Accuracy::argument},
    Field{"function", &Accuracy::function},
    Field{"type", &Accuracy::type},
    Field{"operands", &Accuracy::operands},
    Field{"unit", &Accuracy::unit},
    Field{"limit", &Accuracy::limit},
    Field{"inputs", &Accuracy::inputs},
    Field{"wrong", &Accuracy::wrong},
    Field{"error", &Accuracy::error},
    Field{"worst", &Accuracy::worst},
    Field{"bands", &Accuracy::bands},
    Field{"correctly_rounded", &Accuracy::correctly_rounded},
};

template <>
inline constexpr auto json_fields<Picture> = std::tuple{
    Field{"width", &Picture::width},   Field{"height", &Picture::height},
    Field{"step", &Picture::step},     Field{"expected", &Picture::expected},
    Field{"actual", &Picture::actual}, Field{"wrong", &Picture::wrong},
};

template <>
inline constexpr auto json_fields<Mismatch> = std::tuple{
    Field{"place", &Mismatch::place},
    Field{"argument", &Mismatch::argument},
    Field{"type", &Mismatch::type},
    Field{"tolerance", &Mismatch::tolerance},
    Field{"elements", &Mismatch::elements},
    Field{"differing", &Mismatch::differing},
    Field{"never_written", &Mismatch::never_written},
    Field{"first", &Mismatch::first},
    Field{"worst", &Mismatch::worst},
    Field{"picture", &Mismatch::picture},
};

template <>
inline constexpr auto json_fields<SubtestResult> = std::tuple{
    Field{"name", &SubtestResult::name},         Field{"status", &SubtestResult::status},
    Field{"reason", &SubtestResult::reason},     Field{"line", &SubtestResult::line},
    Field{"listing", &SubtestResult::listing},   Field{"ran", &SubtestResult::ran},
    Field{"errors", &SubtestResult::errors},     Field{"mismatches", &SubtestResult::mismatches},
    Field{"output", &SubtestResult::output},     Field{"times", &SubtestResult::times},
    Field{"accuracy", &SubtestResult::accuracy}, Field{"finding", &SubtestResult::finding},
};

template <>
inline constexpr auto json_fields<BuildResult> = std::tuple{
    Field{"options", &BuildResult::options}, Field{"built", &BuildResult::built},
    Field{"log", &BuildResult::log},         Field{"seconds", &BuildResult::seconds},
    Field{"route", &BuildResult::route},     Field{"combination", &BuildResult::combination},
};

template <>
inline constexpr auto json_fields<FileResult> = std::tuple{
    Field{"title", &FileResult::title},       Field{"device", &FileResult::device},
    Field{"status", &FileResult::status},     Field{"reason", &FileResult::reason},
    Field{"errors", &FileResult::errors},     Field{"builds", &FileResult::builds},
    Field{"subtests", &FileResult::subtests}, Field{"times", &FileResult::times},
    Field{"notes", &FileResult::notes},       Field{"variation", &FileResult::variation},
    Field{"finding", &FileResult::finding},
};

}  // namespace shoat
