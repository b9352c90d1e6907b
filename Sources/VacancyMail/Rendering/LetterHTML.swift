/// Mail programs drop style sheets and know few layouts, so this is tables with styles inline.
extension Letter {
  /// As a whole page, which loads nothing but the hotel's logo.
  package var html: String {
    let page: Markup = """
      <!doctype html>
      <html lang="\(language.tag)">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>\(subject)</title>
      </head>
      <body style="margin:0;padding:16px 8px;background:#f4f3f0">
      <table role="presentation" align="center" width="100%" cellpadding="0" cellspacing="0" \
      style="max-width:600px;table-layout:fixed;\(Style.text)">
      <tr><td style="\(Style.card);border-top:4px solid \(letterhead.accentColor)">
      \(masthead)
      <h1 style="margin:20px 0 12px;font-size:24px;line-height:1.25">\(title)</h1>
      \(blocks.map(markup))
      </td></tr>
      <tr><td style="padding:16px 20px;\(Style.faint)">\(footer)</td></tr>
      </table>
      </body>
      </html>

      """
    return page.text
  }

  private var masthead: Markup {
    let logo: Markup? = letterhead.logo.map {
      #"<img src="\#($0)" alt="" height="48" style="margin-right:12px;vertical-align:middle">"#
    }
    return #"<div style="font-size:18px;font-weight:600">\#(logo ?? "")\#(letterhead.name)</div>"#
  }

  private var footer: Markup {
    let lines: [Markup] = letterhead.lines.map { "<br>\(lines: $0)" }
    let links: [Markup] = letterhead.links.map {
      #"<br><a href="\#($0.url)" style="color:inherit">\#($0.label)</a>"#
    }
    return "<strong>\(letterhead.name)</strong>\(lines)\(links)"
  }

  private func markup(_ block: Block) -> Markup {
    switch block {
    case .heading(let text): #"<h2 style="margin:28px 0 8px;font-size:18px">\#(text)</h2>"#
    case .paragraph(let text): #"<p style="margin:12px 0">\#(lines: text)</p>"#
    case .smallPrint(let text): #"<p style="margin:8px 0;\#(Style.faint)">\#(text)</p>"#
    case .facts(let rows): table(rows.map(\.asFact))
    case .amounts(let rows): table(rows.map(\.asAmount))
    case .button(let link):
      """
      <p style="margin:20px 0 8px"><a href="\(link.url)" style="\(Style.button);\
      background:\(letterhead.accentColor);color:\(letterhead.colorOnAccent)">\(link.label)</a></p>
      """
    }
  }

  private func table(_ rows: [Markup]) -> Markup {
    #"<table width="100%" cellpadding="0" cellspacing="0" style="\#(Style.text)">\#(rows)</table>"#
  }
}

extension Letter.Row {
  fileprivate var asFact: Markup {
    """
    <tr valign="top"><td width="30%" style="padding:4px 12px 4px 0;color:#5f5b55">\(label)</td>\
    <td style="padding:4px 0;overflow-wrap:anywhere;\(weight == .strong ? "font-weight:600" : "")">\
    \(lines: value)</td></tr>
    """
  }

  fileprivate var asAmount: Markup {
    let style =
      switch weight {
      case .plain: "padding:4px 0"
      case .strong: "padding:8px 0;border-top:1px solid #dcd9d3;font-weight:600"
      case .faint: "padding:0 0 6px;\(Style.faint)"
      }
    return """
      <tr valign="top"><td style="\(style);overflow-wrap:anywhere">\(label)</td>\
      <td align="right" style="\(style);padding-left:12px;white-space:nowrap">\(value)</td></tr>
      """
  }
}

private enum Style {
  static let text = "font:16px/1.5 -apple-system,Segoe UI,Helvetica,Arial,sans-serif;color:#22201d"
  static let faint = "font-size:14px;color:#5f5b55"
  static let card = "padding:24px 20px;background:#ffffff;border-radius:8px;word-wrap:break-word"
  static let button =
    "display:inline-block;padding:12px 20px;border-radius:6px;font-weight:600;text-decoration:none"
}
