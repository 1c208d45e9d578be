# What a notebook expects of RStudio. R's own functions are changed where they are, so that
# nothing of ours is on the search path or among the student's variables.

notes <- character()
seed <- 0L

start_session <- function() {
  # Nobody reads of masked names, and looking for them is much of what `library` costs.
  options(device = open_device, keep.parse.data = FALSE, conflicts.policy = list(warn = FALSE))
  change("base", "attach", quote(warn.conflicts <- FALSE))
  # A factor's first level is its baseline, so text must sort as it does on a laptop.
  if (capabilities("ICU")) icuSetCollate(locale = "en_US")
  unlockBinding(".Last.value", baseenv())
  forgive_habits()
  redirect_paths()
  change("base", "loadNamespace", bquote(.(reveal)(package)))
  NULL
}

enter <- function(student_seed, folder, ...) {
  set.seed(seed <<- student_seed)
  home <<- folder
  for (path in c(...)) known_files[tolower(basename(path))] <<- file.path(home, path)
}

# R reads each function from disk at its first use.
warm_functions <- function() {
  as.list(baseenv())
  as.list(as.environment("package:stats"))
  NULL
}

# After warming up in the parent.
leave <- function() {
  grDevices::graphics.off()
  for (place in list(globalenv(), held, given, pages)) rm(list = names(place), envir = place)
  assign(".Last.value", NULL, baseenv())
  statements <<- list()
  known_files <<- notes <<- character()
  hide_packages()
}

take_notes <- function() notes

note <- function(text) notes <<- union(notes, text)

# Has these functions of a package do `first` before their own work.
change <- function(package, names, first) {
  namespace <- asNamespace(package)
  attached <- paste0("package:", package)
  for (name in intersect(names, names(namespace))) {
    changed <- namespace[[name]]
    body(changed) <- call("{", first, .Internal(bodyCode(changed)))  # which stays compiled
    for (place in c(namespace, if (attached %in% search()) as.environment(attached))) {
      unlockBinding(name, place)
      assign(name, changed, place)
    }
  }
}

change_once_loaded <- function(package, names, first) {
  setHook(packageEvent(package), function(...) change(package, names, first))
}

forgive_habits <- function() {
  nothing <- quote(return(invisible()))
  for (name in c("install.packages", "update.packages", "remove.packages"))
    change("utils", name, bquote({ .(note)(.(paste("Skipped:", name))); .(nothing) }))
  change("utils", c("View", "fix", "data.entry", "browseURL", "chooseCRANmirror", "help.start",
                    "RSiteSearch", "file.edit", "savehistory", "loadhistory", "history"), nothing)
  change("utils", "edit", quote(return(name)))
  change("base", c("debug", "debugonce", "file.show"), nothing)
  change("base", c("q", "quit"), quote(stop(errorCondition("", class = "quitting"))))
  change("base", "readline", bquote(.(note)("readline() has nobody to ask, so it gave empty text.")))
  change("base", "require", bquote(on.exit(if (isFALSE(returnValue())) .(missed)(package))))
  change("grDevices", c("x11", "X11", "quartz"), bquote(return(.(open_device)())))
  change("grDevices", "dev.off", quote(if (which == 1L) return(dev.cur())))
  # So that a plot which is being saved to a file can be an answer too.
  change("grDevices", c("png", "jpeg", "pdf"), bquote(on.exit(.(record_device)(returnValue(FALSE)))))
  change_once_loaded("parallel", "detectCores", quote(return(2L)))
  change_once_loaded("parallel", c("mclapply", "mcmapply"), quote(mc.cores <- 1L))
}

missed <- function(package) not_attached <<- as.character(package)[1L]
