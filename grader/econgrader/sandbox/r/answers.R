# The values that a notebook has given as answers, and those that it was given. See answers.py.

held <- new.env()
given <- new.env()
answer_names <- character()
seen <- NULL  # what their variables held after the last statement

watch_answers <- function(...) {
  answer_names <<- as.character(c(...))
  seen <<- NULL
}

is_placeholder <- function(value) {
  is.null(value) || typeof(value) == "closure" && is_blank(body(value))
}

# The answers that have a new value. Most often these are among those that the statement names.
changed_answers <- function(...) {
  values <- mget(answer_names, .GlobalEnv, ifnotfound = list(NULL))
  names <- c(...)
  seen[names] <<- values[names]
  if (!identical(values, seen)) names <- answer_names
  seen <<- values
  changed <- character()
  for (name in names) if (is_new(name, values[[name]])) changed <- c(changed, name)
  changed
}

# A blank does not undo an answer, and later code may build on it.
is_new <- function(name, value) {
  before <- held[[name]]
  if (is.null(value) && is.null(before) || identical(value, before)) return(FALSE)
  if (is_given <- !is_placeholder(value)) held[[name]] <- value
  else if (!is.null(before)) seen[[name]] <<- assign(name, before, .GlobalEnv)
  is_given
}

# Undoes what a failed statement assigned to earlier answers.
restore_answers <- function() { list2env(as.list(held), globalenv()); NULL }

drop_answer <- function(name) held[[name]] <- assign(name, NULL, globalenv())

keep_given <- function(name) { given[[name]] <- globalenv()[[name]]; NULL }

restore_given <- function() {
  for (name in setdiff(names(given), names(globalenv()))) assign(name, given[[name]], globalenv())
  if (is.null(globalenv()$.Random.seed)) set.seed(seed)
}

# What kind of value it is, and then `limited_text`.
describe_answer <- function(name, room, depth) {
  value <- held[[name]]
  kind <- if (is.function(value)) "function"
    else if (is.object(value) && is_plot(value)) "plot"
    else if (length(value)) "value" else "empty"
  c(kind, limited_text(value, room, depth))
}

# The bytes left after the least that a value can take, or NA if it is nested too deep.
room_left <- function(value, room, depth) {
  if (is.character(value)) return(room - sum(nchar(value, "bytes")) - length(value))
  if (is.atomic(value)) return(room - 2 * length(value))
  if (!is.list(value) || is.object(value) && !is.data.frame(value)) return(room)
  if (depth <= 0L) return(NA)
  for (item in value) if (!isTRUE((room <- room_left(item, room - 1, depth - 1L)) >= 0)) break
  room
}

limited_text <- function(value, room, depth) {
  is_number <- is.double(value) && !is.object(value) && length(value) == 1L && is.finite(value)
  if (is_number) return(c("", sprintf("%.17g", value)))  # as most are, and much quicker
  room <- room_left(value, room, depth)
  if (is.na(room) || room < 0) return(c(if (is.na(room)) "depth" else "size", ""))
  text <- sprintf("<%s>", class(value)[1L])
  attempt(text <- answer_text(value))
  c("", text)
}

# Calling a function answer.

called <- NULL

hold_function <- function(name) { called <<- held[[name]]; NULL }

# The names that it and the notebook's functions may reach: those now set, and the others.
names_used <- function() {
  found <- character()
  visit <- function(f) {
    if (typeof(f) != "closure" || isNamespace(topenv(environment(f))) && isNamespace(environment(f))) return()
    code <- as.call(c(quote(list), body(f), unname(as.list(formals(f)))))
    new <- setdiff(all.names(code), c(found, names(formals(f))))
    found <<- c(found, new)
    for (name in new) visit(get0(name, environment(f), mode = "function"))
  }
  visit(called)
  is_set <- found %in% names(globalenv())
  c(paste(found[is_set], collapse = "\n"), paste(found[!is_set], collapse = "\n"))
}

call_function <- function(arguments, has_loops, room, depth) {
  arguments <- eval(str2lang(arguments), baseenv())
  # By name, so that an error that quotes the call does not quote a matrix.
  names(arguments) <- sprintf("argument%d", seq_along(arguments))
  call <- as.call(c(called, lapply(names(arguments), as.name)))
  value <- NULL
  error <- attempt(value <- compiling(eval(call, arguments, globalenv()), has_loops))
  if (length(error)) c("error", error) else limited_text(value, room, depth)
}
