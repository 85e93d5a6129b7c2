-- Does in Neovim what an author would, and prints what the author would see at each step, as JSON.

local seen = {}

local function wait_until(what, condition)
  assert(vim.wait(60000, condition, 10), "waited in vain for " .. what)
end

local function text()
  return table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), "\n") .. "\n"
end

local function has_findings()
  return #vim.diagnostic.get(0) > 0
end

local function mend()
  wait_until("a finding", has_findings)
  local finding = vim.diagnostic.get(0)[1]
  seen.code, seen.message = finding.code, finding.message
  seen.underlined = vim.api.nvim_buf_get_text(0, finding.lnum, finding.col, finding.end_lnum, finding.end_col, {})[1]

  vim.ui.select = function(actions, options, choose)
    seen.fix = options.format_item(actions[1])
    choose(actions[1], 1)
  end
  vim.api.nvim_win_set_cursor(0, { finding.lnum + 1, finding.col })
  vim.lsp.buf.code_action()
  wait_until("the finding to clear", function() return not has_findings() end)
  seen.mended = text()
end

local function rename()
  vim.fn.cursor(1, 1)
  vim.fn.search("balai")
  vim.lsp.buf.rename("a 🪣 seau")
  wait_until("the new name", function() return text() ~= seen.mended end)
  seen.renamed = text()
end

local function mistype()
  vim.fn.cursor(1, 1)
  vim.fn.search("seau", "bw")
  vim.cmd("normal! ac")
  wait_until("a new finding", has_findings)
  seen.typed = vim.diagnostic.get(0)[1].code
end

local is_done, failure = pcall(function()
  mend()
  rename()
  mistype()
end)
seen.failure = not is_done and failure or nil
vim.fn.writefile({ vim.fn.json_encode(seen) }, "seen.json")
vim.cmd("qall!")
