# Parsing cells and running their statements. statements.py and execution.py call these.

statements <- list()
source_file <- srcfile("<text>")
not_attached <- NULL  # a package that `require` did not find, which raises no error

# The name of the function that a piece of code calls. Every kind of assignment is `<-`.
called_in <- function(code) {
  if (!is.call(code) || !is.name(code[[1L]])) return("nothing")
  switch(name <- as.character(code[[1L]]),
    "<-" = , "=" = , "<<-" = , "%<>%" = if (length(code) == 3L) "<-" else "nothing", name)
}

# The notebook's variables that a statement sets, changes or removes.
bound <- function(code) switch(called_in(code),
  "<-" = {
    target <- code[[2L]]
    while (is.call(target) && length(target) > 1L) target <- target[[2L]]
    c(as.character(target)[1L], if (is.call(code[[3L]])) bound(code[[3L]]))
  },
  assign = if (length(code) > 2L && is.character(code[[2L]])) code[[2L]],
  rm = , remove = all.vars(code),
  "for" = c(as.character(code[[2L]]), bound(code[[4L]])),
  "{" = , "(" = , "if" = , "while" = , "repeat" = , try = , tryCatch = , print = ,
  suppressWarnings = , suppressMessages = , system.time = , invisible =
    unlist(lapply(as.list(code)[-1L], bound))
)

is_blank <- function(code) switch(called_in(code),
  nothing = is.null(code) || is.name(code) && code == "...",
  "{" = , return = length(code) == 1L || length(code) == 2L && is_blank(code[[2L]]),
  FALSE
)

role <- function(code) switch(called_in(code),
  rm = , remove = "deletion",
  library = , require = , source = "definition",
  "<-" = if (is.call(code[[2L]])) ""
    else if (called_in(code[[3L]]) != "function") { if (is_blank(code[[3L]])) "blank" else "assignment" }
    else if (is_blank(code[[3L]][[3L]])) "blank" else "definition",
  ""
)

# One string for each statement: its number, line and role, and the names that it sets and that it
# mentions. Before them, the message of any syntax error.
read_code <- function(text) {
  error <- attempt(code <- parse(text = text, srcfile = source_file, encoding = "UTF-8"))
  if (length(error)) return(error)
  places <- attr(code, "srcref")
  found <- ""
  for (at in seq_along(code)) {
    statements[number <- length(statements) + 1L] <<- list(each <- code[[at]])
    found[at + 1L] <- paste(collapse = "\n",
      c(number, places[[at]][7L], role(each), bound(each), "\f", all.names(each, unique = TRUE)))
  }
  found
}

# Nothing, or the message of what went wrong. A warning is never an error, whatever `warn` says.
attempt <- function(work, give_up = return(outcome(failure))) {
  warned <- failure <- not_attached <<- NULL
  withCallingHandlers(work,
    warning = function(warning) {
      warned <<- conditionMessage(warning)
      tryInvokeRestart("muffleWarning")
    },
    error = function(error) {
      said <- paste(conditionMessage(error), collapse = " ")
      if (startsWith(said, "cannot open") && any(grepl("^cannot open", warned))) said <- warned[1L]
      if (!inherits(error, "quitting")) failure <<- said
      give_up  # which returns from `attempt`, as tryCatch would at several times the cost
    }
  )
  outcome(NULL)
}

outcome <- function(failure) {
  if (is.null(not_attached)) failure else sprintf("there is no package called '%s'", not_attached)
}

# Compiling pays only for loops, and would otherwise be spent on our own functions too.
compiling <- function(work, has_loops) {
  if (has_loops) {
    on.exit(.Internal(enableJIT(0L)))
    .Internal(enableJIT(3L))
  }
  work
}

run_statement <- function(number, has_loops, shows_plots) attempt({
  result <- compiling(withVisible(eval(statements[[number]], .GlobalEnv)), has_loops)
  .Internal(assign(".Last.value", result$value, baseenv(), FALSE))
  # Nobody reads what is printed, but printing is what draws these.
  if (shows_plots && result$visible && is_plot(result$value)) draw(result$value)
})
