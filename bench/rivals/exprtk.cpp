// ExprTk as a Lua module, so that it is timed in the same process and on the same clock as expr.
//
//   local job = bind(text, columns)  -- columns: strings of packed doubles, named v1, v2, ...
//   job:run()                        -- evaluates every row into a buffer that it keeps
//   job:result(row)

#include <cstring>
#include <exprtk.hpp>
#include <lua.hpp>
#include <new>
#include <string>
#include <vector>

namespace {

const char *const JOB = "bench.exprtk";

struct Job {
  std::vector<const char *> columns;
  std::vector<double> variables, results;
  exprtk::symbol_table<double> symbols;
  exprtk::expression<double> expression;
};

Job &check_job(lua_State *L) { return *static_cast<Job *>(luaL_checkudata(L, 1, JOB)); }

// A nonzero `Count` is the number of columns, which lets the compiler unroll the copying.
template <size_t Count> void run_rows(Job &job) {
  const size_t count = Count ? Count : job.columns.size(), rows = job.results.size();
  const char *const *columns = job.columns.data();
  double *variables = job.variables.data(), *results = job.results.data();
  for (size_t row = 0; row < rows; row++) {
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++)
      std::memcpy(&variables[i], columns[i] + row * sizeof(double), sizeof(double));
    results[row] = job.expression.value();
  }
}

int run(lua_State *L) {
  Job &job = check_job(L);
  switch (job.columns.size()) {
  case 1: run_rows<1>(job); break;
  case 2: run_rows<2>(job); break;
  case 3: run_rows<3>(job); break;
  case 4: run_rows<4>(job); break;
  default: run_rows<0>(job);
  }
  return 0;
}

int result(lua_State *L) {
  Job &job = check_job(L);
  const size_t index = luaL_checkinteger(L, 2) - 1;
  luaL_argcheck(L, index < job.results.size(), 2, "no such row");
  lua_pushnumber(L, job.results[index]);
  return 1;
}

int destroy(lua_State *L) {
  check_job(L).~Job();
  return 0;
}

// Leaves ExprTk's message on the stack where it fails.
bool compile(lua_State *L, Job &job, const char *text) {
  job.variables.resize(job.columns.size());
  for (size_t i = 0; i < job.variables.size(); i++)
    job.symbols.add_variable("v" + std::to_string(i + 1), job.variables[i]);
  job.expression.register_symbol_table(job.symbols);
  exprtk::parser<double> parser;
  if (parser.compile(text, job.expression)) return true;
  lua_pushfstring(L, "ExprTk refuses %s: %s", text, parser.error().c_str());
  return false;
}

int bind(lua_State *L) {
  const char *text = luaL_checkstring(L, 1);
  luaL_checktype(L, 2, LUA_TTABLE);
  Job &job = *new (lua_newuserdata(L, sizeof(Job))) Job;
  luaL_setmetatable(L, JOB);
  lua_pushvalue(L, 2);
  lua_setuservalue(L, -2); // keeps the columns' bytes alive

  size_t bytes = 0;
  for (lua_Integer i = 1; i <= luaL_len(L, 2); i++) {
    lua_rawgeti(L, 2, i);
    job.columns.push_back(luaL_checklstring(L, -1, &bytes));
    lua_pop(L, 1);
  }
  job.results.resize(bytes / sizeof(double));
  return compile(L, job, text) ? 1 : lua_error(L);
}

} // namespace

extern "C" int luaopen_rival(lua_State *L) {
  const luaL_Reg methods[] = {{"run", run}, {"result", result}, {"__gc", destroy}, {NULL, NULL}};
  luaL_newmetatable(L, JOB);
  luaL_setfuncs(L, methods, 0);
  lua_pushvalue(L, -1);
  lua_setfield(L, -2, "__index");
  lua_pushcfunction(L, bind);
  return 1;
}
