#include "gl/program.hpp"

#include "embedded/embedded.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace tlg::gl {
namespace {

void check(GLuint object, GLenum status, PFNGLGETSHADERIVPROC get, PFNGLGETSHADERINFOLOGPROC get_log,
           std::string_view file) {
    GLint built = GL_FALSE;
    get(object, status, &built);
    if (built == GL_FALSE) {
        std::string log(1024, '\0');
        GLsizei length = 0;
        get_log(object, static_cast<GLsizei>(log.size()), &length, log.data());
        log.resize(static_cast<std::size_t>(length));
        std::ranges::replace(log, '\n', ' ');
        throw std::runtime_error{"the graphics driver refused " + std::string{file} + ": " + log};
    }
}

Handle compile(GLenum stage, std::string_view file) {
    std::string source = std::string{shading_language} + "\nprecision highp float;\nprecision highp int;\n";
    source += embedded::shader("common.glsl");
    source += stage == GL_FRAGMENT_SHADER ? embedded::shader("fragment.glsl") : "";
    source.append("#line 1\n").append(embedded::shader(file));

    Handle shader{glCreateShader(stage), [](GLuint name) { glDeleteShader(name); }};
    const char* text = source.c_str();
    glShaderSource(shader.get(), 1, &text, nullptr);
    glCompileShader(shader.get());
    check(shader.get(), GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog, file);
    return shader;
}

} // namespace

Program::Program(std::string_view vertex_file, std::string_view fragment_file)
    : handle_{glCreateProgram(), [](GLuint name) { glDeleteProgram(name); }} {
    const Handle vertex = compile(GL_VERTEX_SHADER, vertex_file);
    const Handle fragment = compile(GL_FRAGMENT_SHADER, fragment_file);
    glAttachShader(handle_.get(), vertex.get());
    glAttachShader(handle_.get(), fragment.get());
    glLinkProgram(handle_.get());
    check(handle_.get(), GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog, fragment_file);
}

} // namespace tlg::gl
