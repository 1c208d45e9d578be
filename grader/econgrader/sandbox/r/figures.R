# Plots are only recorded as they are made. Just those that are answers become pictures.

pages <- new.env()  # for each figure part: the page that it may turn out to mean
first_page <- NULL  # what the device held when the cell began

open_device <- function(...) grDevices::pdf(NULL, width = 7, height = 5)

record_device <- function(opening) if (!isFALSE(opening)) grDevices::dev.control("enable")

is_plot <- function(value) {
  inherits(value, c("ggplot", "gg", "trellis", "grob")) ||
    inherits(value, "recordedplot") && length(value[[1L]]) > 0L
}

draw <- function(plot) {
  if (inherits(plot, "grob")) { grid::grid.newpage(); grid::grid.draw(plot) }
  else if (inherits(plot, "recordedplot")) grDevices::replayPlot(plot)
  else print(plot)
}

current_page <- function() if (grDevices::dev.cur() > 1L) grDevices::recordPlot()

continues <- function(page, earlier) {
  steps <- as.list(earlier[[1L]])
  identical(as.list(page[[1L]])[seq_along(steps)], steps)
}

# As in a knitted document, each cell starts with one panel.
begin_cell <- function() {
  if (grDevices::dev.cur() > 1L && any(graphics::par("mfrow") > 1L)) graphics::par(mfrow = c(1L, 1L))
  first_page <<- current_page()
  rm(list = names(pages), envir = pages)
}

# Follows the page on the device for a part. Once `stays`, a new page does not replace it.
follow_page <- function(name, stays) {
  page <- current_page()
  is_drawn <- is_plot(page) && !identical(page[[1L]], first_page[[1L]])
  if (is_drawn && (!stays || is.null(pages[[name]]) || continues(page, pages[[name]])))
    pages[[name]] <- page
  if (!is.null(pages[[name]])) name
}

save_picture <- function(name, source, path) {
  before <- grDevices::dev.cur()
  grDevices::png(path, width = 7, height = 5, units = "in", res = 100)
  own <- grDevices::dev.cur()
  on.exit({
    grDevices::dev.off(own)
    if (before > 1L) grDevices::dev.set(before)
  })
  attempt(draw(if (source == "page") pages[[name]] else held[[name]]))
}
