## To translate, copy this file to scripts/languages/CODE.ftl in your Pennant folder. A message that is left out stays English.

language-name = Deutsch
language-system = Wie das System
and = und
or = oder

## Start, Rätsel und Galerie

action-home = Start
    .help = Rätsel, Kampagnen, das Tagesrätsel und alles andere, was es zu spielen gibt.
tool-home = Start
home-help = Wähle, was du spielen willst. Esc führt zu deinem Spielfeld zurück.
    .touch = Wähle, was du spielen willst.
home-continue = Weiter
    .help = Zurück zu deinem Spielfeld. Seine Uhr wartet so lange.
home-game = Ein eigenes Spiel
home-classic = Klassisch
    .help = Minesweeper, wie du es kennst, und nie musst du raten.
home-classic-note = Ohne Raten
home-puzzles = Rätsel
    .help = Kleine, dichte Spielfelder nach vielen Regeln, so schwer du willst.
home-daily = Tagesrätsel
    .help = Das heutige Rätsel ist für alle gleich. Die Regel wechselt täglich, und von Montag bis Sonntag wird es schwerer.
home-daily-state = { $streak ->
        [0] Heute: { $rule }
       *[other] { $rule }, Serie { $streak }
    }
home-campaign-state = { $solved } von { $levels } gelöst
home-rules = Andere Regeln
    .help = Sechsecke, Springer, Lügner und vieles mehr, in voller Größe. Regeln lassen sich kombinieren.
home-rules-note = Frei kombinieren
home-gallery = Galerie
    .help = Wähle ein Thema, andere Kacheln oder andere Klänge.
home-gallery-note = Themen und Klänge
home-editor = Level-Editor
    .help = Zeichne ein eigenes Level, nach jeder Regel.
home-editor-note = Selbst zeichnen
home-replays = Aufnahmen
    .help = Sieh dir deine Spiele oder die anderer Programme an, und setze unfertige fort.
home-replays-note = Zusehen und lernen
home-play-like = Spielen wie
    .help = Übernimm Optionen, Stufen, Tasten und Aussehen eines Klassikers oder der Ranglisten-Klone.
home-play-like-note = Die Klassiker
action-play-like = Spielen wie...
    .help = Übernimm Optionen, Stufen, Tasten und Aussehen eines Klassikers.
title-play-like = Spielen wie
play-like-help = Jedes Spiel bringt eigene Optionen, Stufen, Tasten und sein Aussehen mit. Pennant holt deine zurück.
like-pennant-note = Deine Optionen
action-puzzles = Rätsel...
    .help = Wähle ein Rätsel nach Regel, Größe und Schwierigkeit.
tool-puzzles = Rätsel
title-puzzles = Rätsel
puzzles-help = Wähle eine Schwierigkeit und dann unter einer Regel die Größe. Bei keinem Rätsel musst du raten.
puzzle-size = { $size } mit { $mines } Minen. { $solved ->
        [0] Noch keines ist gelöst.
       *[other] Du hast { $solved } gelöst.
    }
caption-puzzle = { $difficulty ->
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
        [hardest] Am schwersten
       *[other] Rätsel
    } · { $mistakes ->
        [0] kein Fehler
       *[other] { $mistakes } Fehler
    }
next-puzzle = Nächstes Rätsel
    .help = Spiele ein weiteres Rätsel dieser Art.
next-puzzle-help = Spiele ein weiteres Rätsel dieser Art. Ein begonnenes bleibt erhalten. ({ $key })
action-gallery = Themen und Klänge...
    .help = Wähle in der Galerie ein Thema, andere Kacheln oder andere Klänge.
title-gallery = Galerie
gallery-help = Klicke auf ein Bild, um es zu verwenden. Was du in deinem Ordner speicherst, erscheint sofort hier.
    .touch = Tippe auf ein Bild, um es zu verwenden.
gallery-themes = Themen
    .help = Ein Thema bestimmt Farben und Effekte und schlägt Kacheln und Klänge vor.
gallery-graphics = Kacheln
    .help = Die Bilder, mit denen das Spielfeld gezeichnet wird.
gallery-sounds = Klänge
    .help = Klicke auf ein Paket, um es zu hören und zu verwenden.
by-theme-note = Die übliche Wahl
card-shipped = Mitgeliefert
    .help = (Pennant, MIT oder Apache-2.0)
card-yours = Von dir
card-broken = Defekt
button-done = Fertig
    .help = Zurück dorthin, wo du warst. (Esc)
    .touch-help = Zurück dorthin, wo du warst.
button-back = Zurück
    .help = Zurück dorthin, wo du warst. (Esc)
    .touch-help = Zurück dorthin, wo du warst.
action-rules = Regeln...
    .help = Spiele nach einer anderen Regel, oder kombiniere mehrere.
rule-line = { $rule }: { $about }
level-title = Dies ist „{ $title }“.
level-author = Von { $author }.
spot-rule = Nach dieser Regel wird gespielt. Klicke, um eine andere zu wählen.
spot-more-cards = Ziehe hier oder drehe am Rad, um mehr zu sehen.
    .touch = Ziehe hier, um mehr zu sehen.
not-on-this-screen = Das gilt für ein Spielfeld. Esc führt zu deinem zurück.
    .touch = Das gilt für ein Spielfeld. Gehe erst zu deinem zurück.
options-search = Alle Optionen durchsuchen
    .help = Tippe ein Wort wie "Uhr" oder "Farbe", um eine Option zu finden.
options-topic = Bereich
    .help = Blättere durch alle Optionen, Bereich für Bereich.
options-found = { $count ->
        [0] Keine Option enthält diese Wörter
        [one] 1 Option gefunden
       *[other] { $count } Optionen gefunden
    }
options-too-many = Die ersten { $rows } von { $count } Optionen
page-common = Am häufigsten gebraucht
setting-win_card = Nach einem Sieg eine Karte zeigen
    .help = Sie zeigt deine Zeit, was neu oder am besten war, und das nächste Spiel. Eine Taste oder ein Klick daneben führt weiter.
menu-board = Spielfeld
    .help = Wähle Größe, Minen und Regel, oder teile dieses Spielfeld.
menu-view = Ansicht
    .help = Wähle ein Thema und die Größe des Spielfelds.

## Die Karte nach einem Sieg

ending-won = Gewonnen!
ending-solved = Gelöst!
ending-seconds = { $time } s
ending-best = Neue Bestzeit, um { $time } s!
ending-first = Dein erster Sieg auf diesem Spielfeld!
ending-place = Platz { $place } deiner Bestzeiten!
ending-to-beat = Deine Bestzeit ist { $time } s.
ending-score-to-beat = Die höchste Punktzahl ist { $score }.
ending-streak = Das sind { $streak } Siege in Folge.
ending-days = { $streak ->
        [0] Nur das heutige Rätsel zählt zur Serie.
        [one] Komm morgen wieder, für eine Serie.
       *[other] Das sind { $streak } Tage in Folge.
    }
ending-flawless = ★ Ohne Fehler und ohne Hilfe!
ending-score = Geschafft: { $result }.
ending-assisted = Mit Hilfe, daher keine Bestzeit.
ending-again = Noch einmal
    .help = Beginne ein weiteres Spielfeld dieser Art. (Eingabe)
    .touch-help = Beginne ein weiteres Spielfeld dieser Art.
ending-real-game = Richtig spielen
    .help = Verlasse die Kampagne für ein gewöhnliches Spiel. (Eingabe)
    .touch-help = Verlasse die Kampagne für ein gewöhnliches Spiel.
ending-more-puzzles = Mehr Rätsel
    .help = Wähle ein weiteres Rätsel. (Eingabe)
    .touch-help = Wähle ein weiteres Rätsel.
ending-back-to-editor = Zum Editor
    .help = Arbeite an diesem Level weiter. (Eingabe)
    .touch-help = Arbeite an diesem Level weiter.
ending-measures = Messwerte
    .help = Sieh, wie schnell und wie sauber du gespielt hast.

## Menus

menu-game = Spiel
    .help = Neu beginnen, anhalten und auf deine Spiele zurückblicken.
menu-rules = Regeln
    .help = Nach einer anderen Regel spielen oder mehrere kombinieren.
menu-help = Hilfe
    .help = Wie man spielt, und Hilfe zu diesem Spielfeld.
action-restart = Neu starten
    .help = Ein weiteres Spielfeld dieser Art beginnen.
action-new-game = Neues Spiel...
    .help = Größe, Minen und ihre Verteilung wählen.
action-retry = Nochmal versuchen
    .help = Dieselben Minen noch einmal spielen. Das zählt als Spiel mit Hilfe.
action-undo = Zurücknehmen
    .help = Zum eben verlassenen Spiel zurückkehren. Oder den Zug auf die Mine zurücknehmen; das zählt als Hilfe.
action-pause = Pause
    .help = Die Uhr anhalten und das Spielfeld verdecken.
action-hide-clock = Uhr verbergen
    .help = Die Zeit zählt weiter und erscheint am Ende des Spiels.
action-show-mines = Minen zeigen
    .help = Zeigen, wo die Minen des verlorenen Spiels lagen.
action-summary = Auswertung...
    .help = Die Kennzahlen des eben beendeten Spiels.
action-times = Bestzeiten...
    .help = Bestzeiten und Statistik für jedes Spielfeld.
action-watch = Letztes Spiel ansehen
    .help = Das zuletzt beendete Spiel abspielen.
action-statistics = Statistik...
    .help = Diagramme all deiner Spiele auf einem Spielfeld: Zeiten, Tempo, Siege und Rekorde.
action-open-replay = Öffnen...
    .help = Eine Aufzeichnung von Pennant, Arbiter, Vienna Minesweeper, Clone oder Metasweeper ansehen, oder ein Level von Hexcells oder Tametsi spielen.
action-export = Exportieren...
    .help = Die Aufzeichnung für ein anderes Programm oder als Animation speichern.
tool-export = Export
tool-summary = Auswertung
    .help = Die Kennzahlen dieses ganzen Spiels.
action-next-mark = Analyse: nächste Stelle
    .help = Zum nächsten Raten, Zögern oder unnötigen Klick der Aufzeichnung oder deines letzten Spiels.
action-previous-mark = Analyse: vorige Stelle
    .help = Zurück zum Raten, Zögern oder unnötigen Klick vor diesem Augenblick.
action-next-guess = Analyse: nächstes Raten
    .help = Zum nächsten Raten, vorbei an Pausen und unnötigen Klicks.
action-side-panel = Seitenleiste...
    .help = Messwerte wählen, die beim Spielen neben dem Spielfeld stehen.
action-copy-code = Code kopieren
    .help = Eine Textzeile kopieren, mit der andere dieses Spielfeld spielen können.
action-copy-link = Link kopieren
    .help = Eine Adresse kopieren, unter der andere dieses Spielfeld, dieses Level oder diese Regel spielen können. Eine eigene Regel reist darin mit.
action-remix = Regel abwandeln
    .help = Das Lua dieser Regel in einem Editor öffnen. Das Spielfeld ändert sich beim Tippen.
action-install-rule = Regel installieren
    .help = Diese Regel zu den eigenen legen. Bis dahin kann sie nichts von dir lesen, und ihre Spiele werden nicht gespeichert.
action-save-page = Als Seite speichern
    .help = Eine HTML-Datei schreiben, die diese Regel oder Kampagne ohne Netz spielt, so wie sie jetzt aussieht und klingt.
action-copy-spoilers = Für Discord kopieren
    .help = Dieses Spielfeld als Spoiler kopieren, die sich direkt in einer Discord-Nachricht spielen lassen.
action-paste-code = Spielfeld einfügen
    .help = Das Spielfeld aus der Zwischenablage spielen: ein Code oder ein Feld aus Tathams Mines, puzz.link, Discord oder MBF.
action-options = Optionen...
    .help = Steuerung, Verteilung, Fenster, Spieler und Farben.
action-exit = Beenden
    .help = Das Fenster schließen. Ein laufendes Spiel bleibt erhalten.
close-the-tab = Zum Beenden den Tab schließen. Ein laufendes Spiel bleibt erhalten.
action-explain = Erklären
    .help = Hebt die Hinweise für den kleinsten nächsten Schritt hervor. Jeder weitere Druck verrät mehr. Das zählt als Spiel mit Hilfe.
action-explain-back = Erklären: Zeile zurück
    .help = Zeigt die vorige Zeile der Erklärung.
action-any-step = Gibt es einen Schritt?
    .help = Verrät nur, ob ein Feld beweisbar sicher ist oder du raten musst. Das zählt als Spiel mit Hilfe.
action-ask = Nach einem Feld fragen
    .help = Klicke ein Feld an, um zu sehen, warum es sicher ist oder wie es eine Mine sein könnte. Das zählt als Spiel mit Hilfe.
action-autoplay = Beim Spielen zusehen
    .help = Pennant spielt von hier an weiter und sagt, warum es wo rät. Das zählt als Spiel mit Hilfe.
action-odds = Chancen
    .help = Für jedes Feld zeigen, wie wahrscheinlich eine Mine ist. Das zählt als Spiel mit Hilfe.
action-hint = { $hints ->
    [0] Tipp
   *[other] Joker (noch { $hints })
}
    .help = Das nächste angeklickte Feld wird geöffnet, wenn es sicher ist, sonst markiert. Je 50 Minen gibt es einen Joker; die Zeit zählt trotzdem. Bei weniger Minen wird erklärt.
action-pencil = Stift
    .help = Farbige Notizen auf Felder setzen oder frei zeichnen. Das wird mit dem Spiel gespeichert und zählt nicht als Hilfe.
action-what-if = Was wäre, wenn
    .help = Eine Idee mit Probezeichen ausprobieren. Ein Hinweis, den sie verletzen, wird rot. Das zählt nicht als Hilfe.
action-sweep = Alles automatisch
    .help = Alles öffnen und markieren, was einzelne Zahlen entscheiden; deine Fahnen gelten dabei. Das zählt als Spiel mit Hilfe.
action-switch-mode = Modus wechseln
    .help = Zwischen Suchen und Markieren wechseln.
action-combine = Kombinieren
    .help = Solange dies an ist, kommt eine gewählte Regel hinzu oder fällt weg.
action-zoom-in = Vergrößern
    .help = Die Felder größer zeigen.
action-zoom-out = Verkleinern
    .help = Die Felder kleiner zeigen.
action-volume = Lautstärke...
    .help = Einstellen, wie laut das Spiel ist.
action-keys = Anleitung...
    .help = Das Ziel, die Maus und die Tasten.
action-about = Über Pennant...
    .help = Version und Lizenz.
like-pennant = Pennant
    .help = Pennants eigene Optionen, Stufen, Tasten und Aussehen.
custom-board = Eigenes...
    .help = Größe und Minenzahl frei wählen.
by-theme = Wie im Thema
    .help = Jedes Thema bringt seine eigenen mit.
open-folder = Meinen Ordner öffnen
    .help = Was du in diesem Ordner speicherst, erscheint sofort hier.
help-too-long = (Diese Hilfe ist zu lang.)
key-ctrl = Strg
key-tab = Tab
key-esc = Esc

## Keys, mice and screens

action-change-keys = Tasten...
    .help = Eigene Tasten für den Cursor und jeden Befehl wählen.
action-menu = Menüs öffnen
    .help = Das Menü Spiel öffnen. Die Pfeiltasten führen dann zu den anderen.
action-full-screen = Vollbild
    .help = Den Bildschirm füllen oder zum Fenster zurückkehren.
title-bind = Tasten
bind-board = Spielfeld
    .help = Eine andere Gruppe von Befehlen zeigen.
bind-levels = Stufen
bind-choose = Einen Befehl wählen, um ihm eine Taste zu geben.
bind-press = Taste drücken...
bind-how = Die Rücktaste nimmt ihm alle Tasten, Esc bricht ab.
bind-taken = { $key } bedeutet nicht mehr: { $command }
bind-reset = Übliche Tasten
    .help = Jedem Befehl wieder seine üblichen Tasten geben.
control-left = Cursor nach links
    .help = Den Cursor ein Feld nach links setzen. In einer Aufzeichnung zurückspulen.
control-right = Cursor nach rechts
    .help = Den Cursor ein Feld nach rechts setzen. In einer Aufzeichnung vorspulen.
control-up = Cursor nach oben
    .help = Den Cursor ein Feld nach oben setzen. Eine Aufzeichnung schneller abspielen.
control-down = Cursor nach unten
    .help = Den Cursor ein Feld nach unten setzen. Eine Aufzeichnung langsamer abspielen.
control-row-start = Anfang der Zeile
    .help = Den Cursor an den linken Rand setzen. In einer Aufzeichnung zum Anfang gehen.
control-row-end = Ende der Zeile
    .help = Den Cursor an den rechten Rand setzen. In einer Aufzeichnung zum Ende gehen.
control-page-up = Eine Seite nach oben
    .help = Den Cursor um so viele Zeilen nach oben setzen, wie zu sehen sind.
control-page-down = Eine Seite nach unten
    .help = Den Cursor um so viele Zeilen nach unten setzen, wie zu sehen sind.
control-open = Aufdecken
    .help = Das Feld am Cursor aufdecken, oder das unter dem Zeiger, wenn zuletzt die Maus benutzt wurde.
control-flag = Flagge setzen
    .help = Das Feld am Cursor markieren, oder das unter dem Zeiger, wenn zuletzt die Maus benutzt wurde.
control-dismiss = Verwerfen
    .help = Das Mischen abbrechen oder eine Meldung oder Erklärung wegnehmen.
control-level = Stufe { $number }
    .help = Ein Spiel mit diesem Eintrag des Stufenmenüs beginnen.
key-left = Links
key-right = Rechts
key-up = Auf
key-down = Ab
key-home = Pos1
key-end = Ende
key-pageup = Bild auf
key-pagedown = Bild ab
key-space = Leertaste
key-enter = Eingabe
key-backtab = Umschalt+Tab
key-backspace = Rücktaste
setting-swap_buttons = Maustasten auf dem Spielfeld tauschen
    .help = Die linke Taste setzt Flaggen, die rechte deckt auf. In Menüs bleibt es die linke.
setting-long_press = Langes Drücken
    .help = Die Taste auf einem verdeckten Feld halten, um es zu markieren, oder zu öffnen, wo ein Klick markieren würde.
setting-long_press_ms = Langes Drücken in Millisekunden
    .help = Wie lange die Taste gedrückt bleiben muss, von 100 bis 2000.
ui_scale-auto = Passend zum Schirm
setting-ui_scale = Größe von Menüs und Text
    .help = Das Vielfache der üblichen Größe, soweit der Bildschirm reicht.

## Importing a graphics set

action-import = Importieren...
    .help = Festlegen, welches Bild welche Kachel ist, in einem Bogen oder einem Satz aus einem anderen Spiel.
title-import = Grafiken importieren
title-import-set = { $set } importieren
import-which = Klicke auf den Satz, dessen Kacheln du wählen willst.
import-none = Lege einen Ordner mit Bildern oder einen Bogen mit Kacheln in deinen Grafikordner. Er erscheint dann hier.
import-unplayable = braucht deine Wahl
    .help = Das Spiel erkennt nicht, welches Bild welche Kachel ist. Klicke, um sie zu wählen.
import-in-doubt = spielbar, mit Warnungen
import-complete = spielbar
    .help = Jede Kachel hat ihr Bild. Klicke, um sie zu ändern.
import-folder = Meinen Ordner öffnen
    .help = Zeigt deinen Grafikordner im Dateimanager.
import-click = Klicke auf das Bild für { $tile }
import-covered = ein verdecktes Feld
import-flag = eine Flagge
import-mine = eine Mine
import-empty = ein offenes Feld ohne Zahl
import-clue = die Zahl { $number }
import-exploded = die explodierte Mine (optional)
import-wrong-flag = eine falsche Flagge (optional)
import-unsure = das Fragezeichen (optional)
import-pressed = ein gedrücktes Feld (optional)
import-tiles = Kacheln
    .help = Klicke auf eine Kachel, um ihr Bild zu wählen. Die blassen ergänzt das Spiel.
import-pictures = Bilder
    .help = Ein Klick gibt der markierten Kachel das Bild, ein zweiter nimmt es ihr. Mit Tasten: Links, Rechts, Leertaste.
import-source = Bilder aus
    .help = Jede Datei als eine Kachel, oder eine Datei als Bogen zerschnitten.
import-whole-files = ganzen Dateien
import-cell = Größe einer Kachel
    .help = In Pixeln, etwa 16 oder 16x24.
import-start = Erste Kachel bei
    .help = Ihr Abstand vom linken und oberen Rand des Bogens in Pixeln, etwa 2,40.
import-gap = Abstand der Kacheln
    .help = In Pixeln, waagerecht und senkrecht.
import-page = Seite
    .help = Es gibt mehr Bilder, als auf einmal passen.
title-taken = Die Kacheln von { $set }
taken-how = Ist eine Kachel falsch? Markiere sie und klicke ihr Bild an.
taken-covered = Zu
taken-empty = Leer
taken-flag = Flagge
taken-mine = Mine
taken-exploded = Treffer
taken-wrong-flag = Falsch
taken-unsure = Unklar
taken-pressed = Klick
taken-right = Stimmt so
    .help = Spielt mit diesen Kacheln. Der Import in der Galerie kann sie später ändern.
taken-more = Import...
    .help = Lässt dich auch Bilder aus einer anderen Datei nehmen oder einen Bogen anders zerschneiden.
import-save = Speichern
    .help = Schreibt die Wahl in die set.toml des Satzes und spielt mit ihm.

## Levels. Each word of a level's name is looked up by itself.

level-help = Ein Spielfeld von { $size } mit { $mines } Minen.
level-beginner = Anfänger
level-intermediate = Fortgeschritten
level-expert = Profi
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-evil = Teuflisch
level-small = Klein
level-large = Groß
level-custom = Eigenes

## Das Menü der Regeln

rules-search = Tippen, um zu suchen
rules-none-found = Keine Regel enthält diese Wörter. Esc leert die Suche.
    .touch = Keine Regel enthält diese Wörter.
rules-click-to-play = Klicke, um nach dieser Regel zu spielen. Im Bild sieht die umrahmte Zahl die hellen Felder.
rules-click-to-combine = Klicke, um diese Regel zu den geltenden hinzuzufügen oder sie wegzunehmen.
topic-nothing = Wie üblich
topic-board = Spielfelder
topic-play = Spielziele
topic-clues = Zahlen
topic-mines = Minen
topic-broken = Fehlerhaft

## Why two rules cannot be combined

conflict = { $rule } passt nicht zu { $other }.
conflict-too-many = Mehr Regeln lassen sich nicht kombinieren. Nimm zuerst eine weg.
conflict-tiling = Beide Regeln bestimmen die Form der Felder.
conflict-wrap = Beide Regeln bestimmen, ob die Ränder verbunden sind.
conflict-mask = Beide Regeln bestimmen den Umriss des Spielfelds.
conflict-dye = Beide Regeln bestimmen, welche Felder gefärbt sind.
conflict-neighbors = Beide Regeln bestimmen, welche Felder eine Zahl sieht.
conflict-clue = Beide Regeln bestimmen, was eine Zahl bedeutet.
conflict-clues = Beide Regeln haben mehrere Arten von Zahlen.
conflict-shows = Beide Regeln bestimmen, wann eine Zahl erscheint.
conflict-counts_self = Beide Regeln bestimmen, ob eine Zahl ihr eigenes Feld mitzählt.
conflict-mine_kinds = Beide Regeln haben eigene Minenarten.
conflict-place = Beide Regeln legen die Minen selbst.
conflict-goal = Beide Regeln haben ein eigenes Ziel.

## Kampagnen und das Tagesrätsel

action-daily = Tagesrätsel
    .help = Das heutige Rätsel, für alle gleich. Die Regel wechselt täglich, und von Montag bis Sonntag wird es schwerer.
action-levels = Karte der Level
    .help = Die Level dieser Kampagne zeigen und eines wählen.
action-next-level = Nächstes Level
    .help = Zum nächsten Level gehen.
action-leave = Zurück zum freien Spiel
    .help = Zurück zum freien Spiel. Was du gelöst hast, bleibt gespeichert.
action-copy-result = Ergebnis kopieren
    .help = Eine Zeile mit deinem heutigen Ergebnis kopieren. Sie verrät nichts.
tool-levels = Karte
    .help = { action-levels.help }
tool-next-level = Weiter
tool-leave = Ende
tool-remix = Remix
tool-install-rule = Behalten
tool-copy-result = Ergebnis
    .help = { action-copy-result.help }
tool-explain-back = Zurück
tool-explain = Erklären
tool-ask = Fragen
tool-what-if = Was wäre
tool-pencil = Stift
offer = Neu hier? Erste Schritte
    .help = Zwanzig kleine Lektionen. Sie stehen auch unter { action-home }.
caption-level = { $number }/{ $levels } { $name }
caption-daily = { $date }, { $grade }, Serie { $streak }
caption-trial = Dein Level im Test
caption-linked = Ein Level aus einem Link
in-level-welcome = Öffne alle sicheren Zellen. Ein Fehler beendet das Spiel nicht.
in-level-mine = Das war eine Mine. Sie bleibt sichtbar, und du kannst weiterspielen.
in-level-wrong-flag = Dieses Feld ist sicher. Es zählt als Fehler, und du kannst weiterspielen.
checked-flag-before-deal = Unter dieser Regel werden Flaggen geprüft. Öffne also zuerst ein Feld.
checked-flag-stays = Diese Flagge ist geprüft und richtig, also bleibt sie.
in-level-guess = Das war geraten: Dort hätte eine Mine liegen können. Es zählt als Fehler, und du kannst weiterspielen.
in-level-unjudged = Das hätte eine Mine getroffen. Ob du es wissen konntest, ist offen, also zählt es nicht als Fehler.
in-level-won = Gelöst in { $time }, { $result }.
in-level-won-untimed = Gelöst: { $result }.
in-level-won-next = Mit Weiter oder dem Gesicht geht es voran.
in-level-won-last = Das war das letzte Level.
in-level-won-all = Du hast alle Level gelöst!
score = { $mistakes ->
        [0] ohne Fehler
       *[other] { $mistakes } Fehler
    }, { $helped ->
        [0] ohne Hilfe
       *[other] mit Hilfe
    }
daily-result = Pennant-Tagesrätsel { $date } ({ $rule }, { $grade }): { $time }, { $result }. Serie: { $streak }
called-off = Das ist abgebrochen.
daily-dealing = Das heutige Rätsel entsteht...
    .touch = Das heutige Rätsel entsteht... Tippen bricht ab.
daily-done = Dieses Rätsel hast du schon gelöst, und jenes Ergebnis gilt.
result-copied = Dein Ergebnis liegt in der Zwischenablage.
not-in-a-campaign = Dies ist kein Level einer Kampagne. Wähle eine unter { action-home }.
not-in-a-level = Du bist schon im freien Spiel.
no-result = Ein Ergebnis gibt es, sobald du das Tagesrätsel gelöst hast.
map-tally = Gelöst: { $solved } von { $levels }. Ohne Fehler und Hilfe: { $flawless }.
medal-none = noch nicht gelöst.
medal-solved = gelöst.
medal-flawless = ohne Fehler und Hilfe gelöst.
button-play = Spielen
    .help = Das markierte Level spielen.
map-help = Wähle ein Level. Die Reihenfolge bestimmst du.
map-back = Zurück
    .help = Dorthin zurück, wo du warst. (Esc)
    .touch-help = Dorthin zurück, wo du warst.
map-intro = Einleitung
    .help = Lesen, wie diese Kampagne beginnt.
map-ending = Schluss
    .help = Noch einmal lesen, wie diese Kampagne endet.
story-continue = Weiter
    .help = Weiter zum Spiel. (Enter)
    .touch-help = Weiter zum Spiel.

## Der Level-Editor

action-editor = Level-Editor
    .help = Ein eigenes Level zeichnen, mit jeder Regel. Er öffnet deine letzte Arbeit.
action-redo = Wiederholen
    .help = Die zurückgenommene Änderung wieder ausführen.
action-shape-level = Spielfeld des Levels
    .help = Die Größe ändern oder ein anderes Level beginnen.
action-arrange-levels = Level ordnen
    .help = Die Level deiner Kampagnen bearbeiten, umordnen oder löschen.
action-make-fair = Fair machen
    .help = Möglichst wenige Zellen öffnen, sodass das Level kein Raten braucht.
action-make-harder = Schwerer machen
    .help = Jede offene Zelle, sichtbare Mine und Zahl entfernen, die das Level entbehren kann.
action-try-level = Level testen
    .help = Das Level so spielen, wie es jetzt ist.
action-save-level = Level speichern
    .help = Das Level in einer deiner Kampagnen oder in einer neuen speichern.
action-close-editor = Editor schließen
    .help = Zurück zum Spiel. Deine Arbeit bleibt erhalten.
tool-editor = Zurück zum Editor
    .help = An diesem Level weiterzeichnen.
tool-undo = Zurück
    .help = Die letzte Änderung zurücknehmen.
tool-redo = Vor
tool-shape-level = Feld...
tool-arrange-levels = Level...
tool-make-fair = Fair machen
tool-make-harder = Schwerer machen
tool-try-level = Testen
tool-save-level = Speichern...
tool-copy-code = Code kopieren
tool-close-editor = Schließen
brush-mine = Mine
    .help = Klicken oder ziehen legt Minen oder entfernt sie.
brush-given = Offen
    .help = Klicken oder ziehen wählt die anfangs offenen Zellen.
brush-clueless = Ohne Zahl
    .help = Klicken oder ziehen wählt sichere Zellen ohne Zahl.
brush-shown = Sichtbare Mine
    .help = Klicken oder ziehen legt anfangs sichtbare Minen.
brush-hole = Loch
    .help = Klicken oder ziehen entfernt Zellen oder setzt sie ein.
brush-point = Licht
    .help = Klicken oder ziehen beleuchtet die Zellen, von denen der Satz des Levels spricht.
brush-no-clue = Ohne Zahl
    .help = Klicken oder ziehen lässt Zahlen weg oder holt sie zurück, auch auf Minen.
brush-label = Hinweis
    .help = Ein Klick auf eine Zelle oder Summe wählt den nächsten Hinweis, den sie zeigen darf.
brush-color = Farbe
editor-color = Klicken oder ziehen malt in { $color } oder entfernt die Farbe. Wähle den Pinsel erneut für die nächste Farbe.
editor-swatch = Mit dieser Farbe malen.
editor-labels = Zur Wahl stehen { $labels }. Ein Klick wählt den nächsten.
editor-one-label = Hier steht kein anderer Hinweis zur Wahl.
editor-no-label = nichts
editor-total-shown = Ein Klick lässt sie weg.
editor-total-left-out = Diese Summe ist weggelassen. Ein Klick holt sie zurück.
editor-no-total = Diese Taste führt zu den Summen, die die Zelle am Cursor zählen, und diese hat keine.
editor-keys = Hier wählen die Zifferntasten den Pinsel, die Pfeile bewegen, die Leertaste malt und Enter radiert. T oder Tab führt zu den Summen.
verdict-pending = ...
verdict-working = In Arbeit...
    .help = Esc bricht ab.
    .touch-help = Das kann eine Weile dauern.
verdict-no-mines = Noch keine Minen
    .help = Rechtsklick oder Halten radiert. { menu-board } > { menu-rules } ändert die Regel.
    .touch-help = Halten radiert. { menu-board } > { menu-rules } ändert die Regel.
verdict-unlawful = Diese Minen verletzen die Regel
verdict-no-start = Der Spieler hat keinen Anfang
    .help = Öffne ein paar Zellen mit dem Pinsel Offen, oder drücke Fair machen.
verdict-stuck = Der Spieler müsste raten
    .help = Keine Zahl entscheidet die Zellen mit Fragezeichen. Fair machen behebt das.
verdict-unproved = Der Spieler muss vielleicht raten
    .help = Pennant fand keinen Weg zu den Zellen mit Fragezeichen. Fair machen behebt das.
verdict-all-open = Es bleibt nichts zu lösen
    .help = Alle sicheren Zellen sind von Anfang an offen. Versuche Schwerer machen.
verdict-unrated = Spielbereit: sehr schwer und ohne Raten
verdict-fair = Spielbereit: { $grade } und ohne Raten
    .help = Ein kleines Bild auf einer verdeckten Zelle zeigt, was darunter liegt.
made-fair = { $count ->
        [0] Das Level ist schon fair.
        [one] Eine Zelle mehr ist offen, und das Level braucht kein Raten.
       *[other] { $count } Zellen mehr sind offen, und das Level braucht kein Raten.
    }
made-fair-in-part = Vielleicht genügen weniger: Die Zeit reichte nicht für alle Versuche.
made-harder = { $count ->
        [0] Das Level kann nichts entbehren.
        [one] Eine Vorgabe ist fort, und das Level braucht weiter kein Raten.
       *[other] { $count } Vorgaben sind fort, und das Level braucht weiter kein Raten.
    }
made-harder-in-part = Drücke noch einmal, um den Rest zu versuchen.
editor-saved = Als "{ $name }" in der Kampagne { $campaign } gespeichert. Sie steht unter { action-home }.
not-in-the-editor = Das gilt für ein Spiel. Schließe zuerst den Editor.
only-in-the-editor = Das gilt für den Level-Editor unter { action-home }.
nothing-to-undo = Es gibt nichts zurückzunehmen.
nothing-to-redo = Es gibt nichts zu wiederholen.
not-fair-yet = Das Level braucht Raten. Mache es zuerst fair.
not-playable = Das Level braucht zuerst Minen, die der Regel folgen.
title-level-shape = Spielfeld des Levels
editor-width = Spalten
    .help = Von 2 bis 50. Was oben links liegt, bleibt erhalten.
editor-height = Zeilen
    .help = Von 2 bis 50. Was oben links liegt, bleibt erhalten.
editor-clear = Ein neues, leeres Level beginnen
    .help = Zurück holt dieses Level wieder.
editor-rule = { menu-board } > { menu-rules } ändert die Regel des Levels.
editor-other-drafts = Jedes Fenster hat seinen eigenen Entwurf.
button-other-draft = Anderen Entwurf öffnen
    .help = Das Level bearbeiten, das ein anderes Fenster hinterlassen hat. Dieses bleibt erhalten und kommt wieder an die Reihe.
button-take-board = Feld des Spiels nehmen
    .help = Das Feld bearbeiten, das du gespielt hast. Läuft das Spiel noch, zählt das als Hilfe.
title-save-level = Level speichern
editor-campaign = Kampagne
    .help = Eine deiner eigenen Kampagnen oder eine neue.
new-campaign = Neue Kampagne
    .help = Wie die neue Kampagne heißt.
my-levels = Meine Level
editor-name = Name des Levels
    .help = Bleibt er leer, heißt das Level nach seiner Nummer.
editor-says = Was es sagt
    .help = Ein Satz, der über dem Spielfeld steht. Er darf leer sein.
editor-replaces = "{ $name }" ersetzen
    .help = Ausgeschaltet kommt das Level ans Ende der Kampagne.
button-save-level = Speichern
    .help = Das Level in die Datei der Kampagne schreiben. Ihre Kommentare bleiben erhalten.
list-help = Wähle ein Level und dann, was damit geschehen soll. Jede Änderung wird sofort gespeichert.
list-card = auswählen, oder bearbeiten, wenn es schon gewählt ist.
list-no-campaign = Du hast noch keine eigene Kampagne. Speichere dieses Level, um eine zu beginnen.
list-other-campaign = Nächste Kampagne
    .help = Die Level einer anderen deiner Kampagnen zeigen.
list-edit = Bearbeiten
    .help = Das gewählte Level im Editor öffnen.
list-earlier = ← Früher
    .help = Das gewählte Level einen Platz zum Anfang hin oder in das Kapitel davor schieben.
list-later = Später →
    .help = Das gewählte Level einen Platz zum Ende hin oder in das nächste Kapitel schieben.
list-delete = Löschen...
    .help = Das gewählte Level aus der Kampagne nehmen. Vorher wird nachgefragt.
list-is-first = Das ist schon das erste Level.
list-is-last = Das ist schon das letzte Level.
list-is-only = Eine Kampagne braucht ein Level, also lässt sich ihr einziges nicht löschen.
list-moved = Verschoben und gespeichert.
list-deleted = Gelöscht. Zurück holt das Level wieder.
list-undone = Die Änderung ist zurückgenommen.
title-delete-level = Dieses Level löschen?
list-delete-question = "{ $name }" verlässt die Kampagne. Eine Kopie bleibt in deinem Ordner, unter "deleted".
button-delete-level = Löschen
    .help = Das Level aus der Datei der Kampagne nehmen. Ihre Kommentare bleiben erhalten.
title-unsaved-level = Dein Level ist nicht gespeichert
list-unsaved-question = Das Level im Editor hat Änderungen, die in keiner Kampagne stehen. Öffnest du ein anderes, holt nur Zurück im Editor sie wieder.
button-open-level = Trotzdem öffnen
    .help = Das gewählte Level anstelle des jetzigen bearbeiten.

## Around the board

mode-search = Suchen
mode-open = Öffnen
mode-flag = Fahne
to-beat = Zielzeit
top-strip = { $percent }% geschafft, { $time } s
top-strip-untimed = { $percent }% geschafft
title-sweeping = Pennant: markiere, { $percent }%
dealing = Verteile...
cancel-deal = Abbrechen
    .help = Dieses Spielfeld nicht weiter verteilen (Esc).
    .touch-help = Dieses Spielfeld nicht weiter verteilen.
curtain-paused = Pause
    .help = Hier klicken oder P drücken, um weiterzuspielen.
    .touch-help = Hier tippen, um weiterzuspielen.
curtain-waiting = Bereit
    .help = Zum Start die Eingabetaste drücken.
    .touch-help = Zum Start hier tippen.
spot-banner = Zum Ausblenden klicken oder Esc drücken.
    .touch = Zum Ausblenden tippen.
spot-counter = Die Minen abzüglich deiner Fahnen.
spot-row-total = Diese Zeile enthält { $mines } { $mines ->
    [one] Mine
   *[other] Minen
}.
spot-column-total = Diese Spalte enthält { $mines } { $mines ->
    [one] Mine
   *[other] Minen
}.
spot-line-total = Auf dieser Linie { $mines ->
    [one] liegt { $mines } Mine
   *[other] liegen { $mines } Minen
}.
spot-labeled-total = { $label } ist der Hinweis für die hervorgehobenen Felder.
spot-region-total = Dieses Gebiet enthält { $mines } { $mines ->
    [one] Mine
   *[other] Minen
}.
spot-total-to-come = Die Summen erscheinen mit deinem ersten Klick.
spot-total-left-out = Dieses Spielfeld kommt ohne diese Summe aus.
spot-kinds = Die Minen jeder Art abzüglich deiner Fahnen dieser Art. Markiere ein Feld erneut für die nächste Art; die Fahne zeigt die Zahl in Klammern.
card-waits = Klicke auf eine Antwort, drücke ihre Nummer, oder nimm die Pfeiltasten und Enter. Die Uhr wartet.
    .touch = Tippe auf eine Antwort. Die Uhr wartet.
held-by-rule = Diese Regel hat dafür einen eigenen Wert. Deiner gilt unter anderen Regeln.
autoplay-not-here = Pennant kann kein Spiel spielen, das eigene Regeln fürs Gewinnen oder Klicken hat.
kind-left = { $name } [{ $sign }]: { $left }
spot-mode = Was die linke Taste tut. Die rechte Taste schaltet um.
spot-swap = Was ein Tippen tut. Langes Drücken tut das andere. Hier tippen, um beides zu tauschen.
spot-face = Für ein neues Spiel klicken.
spot-to-beat = Die Zeit, die du für einen Platz in der Tabelle unterbieten musst.
spot-clock = Sekunden seit dem ersten geöffneten Feld.
spot-clock-to-hide = Sekunden seit dem ersten geöffneten Feld. Ein Klick verbirgt die Uhr während des Spiels.
spot-clock-hidden = Die Uhr ist während des Spiels verborgen. Ein Klick zeigt sie.
spot-top-strip = Wie viel des Spielfelds offen ist. Läuft kein Spiel, startet ein Klick ein neues.
spot-map = Das ist eine Karte des ganzen Spielfelds. Klicke oder ziehe, um dorthin zu gehen. Das Spielfeld lässt sich auch an einem offenen Feld ziehen.
spot-scroll-bar = Ziehen, um den Rest des Spielfelds zu sehen. Auch das Mausrad blättert.
    .touch = Ziehen, um den Rest des Spielfelds zu sehen.
spot-replay-run = Die Aufzeichnung abspielen oder anhalten (Leertaste).
    .touch = Die Aufzeichnung abspielen oder anhalten.
spot-replay-speed = Das Tempo ändern (Pfeil hoch, runter).
spot-replay-scrub = Zu jedem Augenblick ziehen (Links, Rechts).
spot-replay-legend = Was die Analyse auf der Leiste markiert hat. Raten war unnötig, wenn ein anderes Feld beweisbar sicher war.
legend-needless = Unnötig geraten
legend-forced = Notgedrungen
legend-unjudged = Geraten
legend-pause = Pause
legend-wasted = Leerer Klick
replay-of-pennant = Gespielt in Pennant
spot-replay-close = Zurück zum eigenen Spiel (Esc).
    .touch = Zurück zum eigenen Spiel.
aloud-board = Spielfeld mit { $rows } Zeilen und { $columns } Spalten
aloud-cell = Zeile { $row }, Spalte { $column }: { $shows }
aloud-place = Zeile { $row }, Spalte { $column }
aloud-places = { $name }: { $places }{ $more ->
    [0] .
   *[other] ; und { $more } weitere.
}
aloud-total = Die Summe von { $from } bis { $to }.
aloud-clue = Hinweis { $label }
aloud-row-clue = Hinweis der Zeile: { $label }.
aloud-column-clue = Hinweis der Spalte: { $label }.
aloud-line-clue = Hinweis einer Linie: { $label }.
aloud-region-clue = Hinweis des Gebiets: { $label }.
aloud-changed = { $count } Felder haben sich geändert.
aloud-mines-left = Übrige Minen: { $mines }.
aloud-clock = Sekunden: { $seconds }.
aloud-odds = zu { $percent } % eine Mine
aloud-note = { $color ->
    [orange] oranger
    [blue] blauer
   *[pink] rosa
} Stift
aloud-empty = leer
aloud-absent = kein Feld
aloud-covered = verdeckt
aloud-flag = Fahne
aloud-unsure = Fragezeichen
aloud-veiled = verborgener Hinweis
aloud-clueless = offen, ohne Hinweis
aloud-mine = Mine
aloud-exploded = explodierte Mine
aloud-wrong-flag = falsche Fahne
aloud-dyed = gefärbt
aloud-sees = Es sieht
aloud-evidence = beleuchtet
aloud-known-mine = bekannte Mine
aloud-known-safe = als sicher bekannt
aloud-supposed-mine = angenommene Mine
aloud-supposed-safe = als sicher angenommen
aloud-proved-safe = bewiesen sicher
aloud-proved-mine = bewiesene Mine
aloud-broken = widersprochen
aloud-pointed = hervorgehoben
aloud-sticks = nicht beweisbar
welcome = Klicke zum Beginnen auf ein Feld.
welcome-touch = Tippen öffnet ein Feld, Halten markiert es.
welcome-keys = Die Pfeile bewegen den Cursor. { $open } öffnet ein Feld, { $flag } markiert es.
waiting-for-key = Zum Start { $flag } drücken. { welcome-keys }
    .touch = Zum Start auf das Spielfeld tippen.
menu-quick = Schnellmenü
    .help = Die häufigsten Befehle und Schalter.
quick-mines = Zahl der Minen...
    .help = Ein Spiel auf einem Spielfeld dieser Größe mit so vielen Minen beginnen.
quick-percentage = Anteil der Minen...
    .help = Ein Spiel auf einem Spielfeld dieser Größe mit diesem Anteil an Minen beginnen.
quick-field-size = Feldgröße...
    .help = Spalten und Zeilen des Spielfelds und die Größe jedes Felds wählen.
quick-safe-click = Sicherer erster Klick
    .help = Das erste Feld, das du öffnest, ist nie eine Mine.
title-mines = Minen
title-field-size = Feldgröße
welcome-puzzle = Beginne bei den offenen Feldern. Ein Strich ist ein sicheres Feld ohne Hinweis. Die Uhr läuft ab deinem ersten Zug.
welcome-covered = Die sichtbaren Zahlen genügen für den Anfang. Zeige auf eine, um die Felder zu sehen, die sie zählt.
welcome-any = Der erste Klick kann eine Mine treffen.
welcome-corners = Die Ecken sind sicher.
welcome-help = F1 erklärt das Spiel.
spot-fault = Dieser Hinweis bleibt, bis die Datei berichtigt ist oder du eine andere wählst.
code-copied-early = Das Spielfeld ist in der Zwischenablage. Das verrät die Minen, daher zählt das Spiel als unterstützt.
after-a-mine = { $explain } zeigt, ob du es hättest wissen können, { $undo } nimmt den Zug zurück, und { $restart } beginnt ein neues Spiel.
    .touch = Hilfe > Erklären zeigt, ob du es hättest wissen können. Das Gesicht beginnt ein neues Spiel.
after-a-loss = { $restart } beginnt ein neues Spiel, und { $summary } zeigt die Zusammenfassung.
    .touch = Tippe auf das Gesicht für ein neues Spiel.
after-a-win = Die Eingabetaste führt weiter, und { $summary } zeigt die Messwerte.
    .touch = Tippe auf das Gesicht, um weiterzuspielen.
outcome-record = Das ist ein neuer erster Platz!
not-in-a-replay = Eine Aufzeichnung lässt sich nicht ändern; Esc führt zurück zum Spiel.
    .touch = Eine Aufzeichnung lässt sich nicht ändern.
not-dealt = Die Minen werden erst beim ersten Klick gelegt.
no-mine-hit = Zurücknehmen lässt sich nur ein Zug auf eine Mine oder das Verlassen eines Spiels, bis das nächste beginnt.
welcome-way-back = { $undo } holt das verlassene Spiel zurück.
game-is-over = Dieses Spiel ist vorbei.
game-is-paused = Das Spiel ist angehalten.
not-begun = Das Spiel hat noch nicht begonnen: Öffne zuerst ein Feld.
too-few-mines-for-hints = Unter 50 Minen gibt es keine Tipps, aber Erklären geht immer.
no-hints-left = Alle Tipps sind verbraucht, aber Erklären geht immer.
no-earlier-line = Es gibt keine frühere Zeile einer Erklärung.
not-lost = Das Spiel ist nicht verloren.
mines-are-shown = Die Minen sind schon zu sehen.
not-over = Die Zusammenfassung gibt es erst nach dem Spiel.
no-last-game = Es wurde noch kein Spiel beendet.
no-modes = Schalte zuerst in den Optionen den Such- und Fahnenmodus ein.
nothing-to-sweep = Keine einzelne Zahl entscheidet gerade ein Feld, also gibt es nichts zu markieren.
no-such-level = Eine Stufe mit dieser Nummer gibt es nicht. Das Menü zeigt alle.
no-such-key = Diese Taste tut hier nichts. F1 zeigt die Tasten.
ask-armed = Klicke ein Feld an, um zu erfahren, ob es eine Mine sein kann oder was sein Hinweis bedeutet. Esc bricht ab.
    .touch = Tippe ein Feld an, um zu erfahren, ob es eine Mine sein kann oder was sein Hinweis bedeutet.
hint-armed = Klicke ein Feld an: Ist es sicher, wird es geöffnet, sonst markiert. Esc bricht ab.
    .touch = Tippe ein Feld an: Ist es sicher, wird es geöffnet, sonst markiert.
code-copied = Der Code des Spielfelds liegt in der Zwischenablage.
link-copied = Der Link liegt in der Zwischenablage.
link-has-no-site = Der Link liegt in der Zwischenablage und lässt sich in Pennant einfügen. Damit ihn ein Browser öffnet, trage die Adresse von Pennants Seite als `site` in settings.toml ein.
link-has-a-rule = Diese Regel kam mit dem Link. Gespeichert wird erst, wenn du sie behältst.
rule-is-installed = Diese Regel ist schon installiert.
rule-installed = Die Regel ist als `{ $name }` installiert.
only-in-a-page = Das kann nur Pennants Webseite.
page-under-way = Die Seite wird erstellt und liegt dann bei deinen Downloads.
remix-title = Remix: { $rule }
remix-how = Ändere den Text, und das Spielfeld folgt. Esc und dann Tab verlässt den Editor.
    .touch = Ändere den Text, und das Spielfeld folgt.
remix-works = Das Spielfeld folgt diesem Text, und der Link enthält ihn.
spoilers-copied = Das Spielfeld liegt als Discord-Spoiler in der Zwischenablage.
spoilers-next = Nachricht { $number } von { $count } liegt in der Zwischenablage. Für die nächste noch einmal „Für Discord kopieren“ wählen.
spoilers-last = Nachricht { $number } von { $count }, die letzte, liegt in der Zwischenablage.
spoilers-early = Das Spiel zählt als unterstützt.
spoilers-too-large = Discord kann dieses Spielfeld nicht zeigen. Schon eine Zeile hätte mehr als die 99 Spoiler oder 2000 Zeichen einer Nachricht.
no-spoilers = Discord kann dieses Spielfeld nicht zeigen. Es braucht quadratische Zellen und Zahlen von 0 bis 10.
rule-edited = Die Regel wurde geändert. Dieses Spiel behält die alte und zählt als Spiel mit Hilfe.
nearest-grade = { $grade ->
        [easy] Es fand sich kein Spielfeld dieser Schwierigkeit. Dieses ist leicht.
        [medium] Es fand sich kein Spielfeld dieser Schwierigkeit. Dieses ist mittelschwer.
        [hard] Es fand sich kein Spielfeld dieser Schwierigkeit. Dieses ist schwer.
        [hardest] Es fand sich kein Spielfeld dieser Schwierigkeit. Dieses ist sehr schwer.
       *[any] Es fand sich kein Spielfeld dieser Schwierigkeit. Wie schwer dieses ist, ist unbekannt.
    }
grade-sees-all = Diese Regel verbirgt Hinweise. Das Spielfeld kann daher schwerer sein, als seine Schwierigkeit sagt.
pencil-in-hand = Du hältst den { $color ->
        [orange] orangen
        [blue] blauen
       *[pink] rosa
    } Stift. Ziehen zeichnet, ein Klick setzt oder löscht { $color ->
        [orange] ein Quadrat
        [blue] ein Plus
       *[pink] ein Dreieck
    }. { $key } nimmt die nächste Farbe und dann den Radierer, Esc legt den Stift weg.
    .touch = Ziehen zeichnet, Tippen kennzeichnet ein Feld. Dieselbe Schaltfläche nimmt die nächste Farbe und dann den Radierer.
pencil-is-full = Für weitere Striche ist kein Platz. Radiere erst welche aus.
eraser-in-hand = Du hältst den Radierer. Ziehe ihn über einen Strich, um den zu löschen. { $key } legt ihn weg.
    .touch = Ziehe den Radierer über einen Strich, um den zu löschen. Dieselbe Schaltfläche legt ihn weg.
what-if-in-use = Was wäre, wenn? Links nimmt ein Feld als sicher an, rechts als Mine, der Reihe nach von jeder Art. Ein verletzter Hinweis wird rot. { $key } verwirft alle Probezeichen.
    .touch = Tippen nimmt ein Feld als sicher an, langes Drücken als Mine. Ein verletzter Hinweis wird rot. Dieselbe Schaltfläche verwirft alle Probezeichen.
may-need-a-guess = Dieses Spielfeld wird zufällig gelegt; hier kann Raten nötig sein.
title-no-deal = Kein Spielfeld gefunden
no-deal = Pennant hat aufgegeben: { $cause }.
button-deal-at-random = Zufällig
    .help = Dieses Spielfeld zufällig legen, sodass Raten nötig sein kann. Deine Einstellungen bleiben.
button-smaller-board = Kleiner
    .help = Ein kleineres Spielfeld oder weniger Minen wählen.
guess-punished = Ein anderes Feld war beweisbar sicher, dieses nicht. Darum war es eine Mine.
guess-undecided = Dieser Rateversuch ließ sich nicht rechtzeitig beurteilen, also entschied das Glück.
working-out-clues = Die Zahlen werden ausgewertet... Esc bricht ab.
    .touch = Die Zahlen werden ausgewertet...
guess-mines-are-told = Diese Regel hat verraten, wo Minen liegen. Sie blieben also liegen, und das Glück entschied.
odds-exact = Die Chance auf eine Mine je Feld, in Prozent. Die Werte sind exakt.
odds-estimated = Die Chance auf eine Mine je Feld, in Prozent. Die Werte sind geschätzt.
odds-hidden = Die Chance auf eine Mine je Feld, in Prozent, ohne die Zahlen, die die Regel verbirgt.

## Explanations

advice-wrong-flag = Die Fahne im gestrichelten Rahmen ist falsch.
advice-a-wrong-flag = Eine deiner Fahnen ist falsch.
advice-verdict = { $found }. { $method ->
    [single] Das zeigt ein einziger Hinweis
    [count] Das zeigt sich beim Abzählen
    [chain] Das zeigt eine Kette
    [parity] Das zeigen Gerade und Ungerade
   *[other] Das zeigt die Annahme des Gegenteils
}.
advice-may-not-be-smallest = Vielleicht gibt es einen einfacheren Schritt.
advice-premises = Sieh dir { $names } an.
advice-flag-in-doubt = Eine Fahne unter einem Muster ist noch nicht bewiesen.
advice-leans = { $cells } { $count ->
    [one] ist schon als Mine
   *[other] sind schon als Minen
} bewiesen.
advice-leans-on-safe = { $cells } { $count ->
    [one] ist
   *[other] sind
} schon als sicher bewiesen.
advice-has-step = Es gibt einen Schritt, du musst also nicht raten.
advice-only-mines = Du musst raten. Eine Mine lässt sich noch beweisen, aber kein sicheres Feld.
advice-no-step = Es gibt keinen Schritt, du musst also raten.
advice-next-premises = ({ $key }: wie)
advice-next-verdict = ({ $key }: was folgt)
advice-next-argument = ({ $key }: Schritt für Schritt)
advice-next-line = ({ $key }: weiter)
advice-is-safe = A ist beweisbar sicher: Keine Verteilung mit einer Mine dort passt.
advice-is-mine = A ist beweisbar eine Mine.
advice-may-be-mine = A ist nicht als sicher bewiesen.
advice-may-be-mine-hidden = Die sichtbaren Zahlen beweisen nicht, dass A sicher ist, eine verborgene vielleicht schon.
advice-layout = Die hohlen Rauten zeigen eine Verteilung, die zu allem Sichtbaren passt und bei A eine Mine hat.
advice-layout-after-loss = Die hohlen Rauten zeigen eine Verteilung, die zu allem Gesehenen und zur getroffenen Mine passt.
advice-hit-proved-mine = Dieses Feld war beweisbar eine Mine.
advice-was-needless = Raten war nicht nötig: Ein Feld war beweisbar sicher.
advice-clue = Hier bedeutet { $label }: { $meaning }.
advice-plain-clue = Der Hinweis { $label } bedeutet genau das, was die Regel über dem Spielfeld sagt.
advice-clueless = Dieses Feld ist sicher und hat keinen Hinweis. Es sagt nichts über die Felder ringsum.
advice-veiled = Dieses Feld ist sicher. Die Regel verbirgt gerade seinen Hinweis, daher nutzt „Erklären“ ihn nicht.
advice-shown-mine = Dieses Feld ist eine Mine.
advice-guess = Hier lässt sich nichts mehr beweisen.
advice-hidden = Die sichtbaren Zahlen beweisen nichts mehr, aber die Regel verbirgt weitere. Versuche, sie zu sehen, bevor du rätst.
advice-best-guess = Hier lässt sich nichts mehr beweisen. Am besten rätst du bei A, mit { $odds }% Risiko.
guess-wins-most = Kein anderer Weg gewinnt öfter.
guess-unavoidable = Kein späterer Hinweis kann das Raten hier ersparen.
guess-leads-on = Zusammen mit dem nächsten Zug schneidet das am besten ab.
guess-safest = Kein Feld ist sicherer.
guess-seems-safest = Kein Feld scheint sicherer, doch das Risiko ist geschätzt.
guess-safer = Das sicherste Feld hat { $odds }%.
autoplay-is-on = Pennant spielt. Klicke ein Feld an, um zu übernehmen.
autoplay-guess = Pennant muss raten, mit { $odds }% Risiko.
autoplay-guess-hidden = Pennant rät, da es die Zahlen, die die Regel verbirgt, nicht zu sehen bekommt.
autoplay-stopped = Pennant spielt nicht mehr. Du bist am Zug.
autoplay-stuck = Pennant findet keinen Zug, der weiterführt. Du bist am Zug.
advice-was-guess = Kein Feld war beweisbar sicher. Raten war hier unvermeidlich.
advice-was-hidden = Die sichtbaren Zahlen bewiesen kein sicheres Feld, eine verborgene vielleicht schon.
advice-unknown = Unbekannt: Diese Stellung ist für die erlaubten Schritte zu schwer.
pattern-is = { $reduced ->
    [yes] Ohne ihre bekannten Minen bilden sie
   *[no] Sie bilden
} das Muster { $name }.
pattern-begins = { $reduced ->
    [yes] Ohne ihre bekannten Minen beginnen sie
   *[no] Sie beginnen
} das Muster { $name }.
pattern-named = Das Muster { $name }.
premise-clue = die { $label }
premise-row = die Zeile mit { $label }
premise-column = die Spalte mit { $label }
premise-line = die Linie mit { $label }
premise-line-right = die Linie nach rechts unten mit { $label }
premise-line-left = die Linie nach links unten mit { $label }
premise-region = das Gebiet mit { $label }
premise-colored = das Gebiet in { $color } mit { $label }
premise-law = das Gesetz
premise-law-says = „{ $says }“
premise-kind = die Anzahl der Art „{ $name }“
premise-total = die Gesamtzahl
premise-many = diese { $count } Hinweise
premise-with-meaning = { $name } ({ $meaning })
cells-these = { $count ->
    [one] dieses Feld
   *[other] diese { $count } Felder
}
cells-shared = { $count ->
    [one] dem gemeinsamen Feld
   *[other] den gemeinsamen Feldern
}
cells-other = { $count ->
    [one] das eine übrige Feld
   *[other] die { $count } übrigen Felder
}
cells-its-other = { $count ->
    [one] das restliche Feld
   *[other] die { $count } restlichen Felder
}
cells-their-other = { $count ->
    [one] ihr restliches Feld
   *[other] ihre { $count } restlichen Felder
}
cells-of = { $cells } ({ $names })
found-safe = { $cells } { $count ->
    [one] ist
   *[other] sind
} sicher
found-mines = { $cells } { $count ->
    [one] ist eine Mine
   *[other] sind Minen
}
found-kind = { $cells } { $count ->
    [one] ist eine Mine
   *[other] sind Minen
} der Art „{ $name }“
found-not-kind = { $cells } { $count ->
    [one] ist eine Mine
   *[other] sind Minen
}, aber nicht der Art „{ $name }“
count-mines = { $bound ->
    [least] mindestens { $count }
    [most] höchstens { $count }
   *[exact] { $count }
} { $count ->
    [one] Mine
   *[other] Minen
}
count-kind = { count-mines } der Art „{ $name }“
count-needs = { $name } { $still ->
    [yes] braucht noch
   *[no] braucht
} { $amount }
count-allows = { $name } { $still ->
    [yes] erlaubt noch
   *[no] erlaubt
} { $amount }
count-allows-too = { $name } { $amount }
count-many-need = { $names } brauchen zusammen noch { $sum }
count-many-allow = { $names } erlauben zusammen noch { $sum }
count-times = { $clause } ({ $times }-fach gezählt)
count-in-all = { $clauses }, macht { $sum }
count-said = { $side }.
count-within = { $side } in { $shared }.
count-in-shared = { $side } in { $shared }.
count-overlap = Ein Feld, das mehrere davon sehen, zählt für jedes mit.
count-sums = Gebraucht werden also { $needed }, erlaubt sind { $allowed }.
count-leaves = Es { $left ->
    [one] bleibt
   *[other] bleiben
} { $left } für { $cells }, also { $count ->
    [one] ist es eine Mine
   *[other] sind es Minen
}.
count-fills = Das schöpft { $names } aus, also { $count ->
    [one] ist
   *[other] sind
} { $cells } sicher.
count-just-enough = { $side } und hat nur noch { $count } { $count ->
    [one] Feld
   *[other] Felder
}: { $found }.
count-full = { $side } hat für keine weitere Mine Platz: { $found }.
count-empty = { $side } erlaubt keine Mine: { $found }.
count-no-spare = Damit ist keine übrig: { $found }.
count-too-few = Das reicht nicht.
count-too-many = Es { $left ->
    [one] bleibt
   *[other] bleiben
} { $left } für { $cells }, und das ist zu viel.
weight-of = ein Gewicht von { $bound ->
    [least] mindestens { $count }
    [most] höchstens { $count }
   *[exact] { $count }
}
weight-dyed = Eine Mine auf einem gefärbten Feld wiegt 2.
weight-single = { $side } in { $count } { $count ->
    [one] Feld
   *[other] Feldern
}: { $found }.
weight-at-least = Auf { $added } entfällt also mindestens { $left }: { $found }.
weight-at-most = Auf { $subtracted } entfällt also höchstens { $left }: { $found }.
weight-more = Auf { $added } entfällt also mindestens { $left } mehr als auf { $subtracted }: { $found }.
weight-less = Auf { $subtracted } entfällt also höchstens { $left } mehr als auf { $added }: { $found }.
weight-impossible = das geht nicht
chain-start = { $needs }: { $found }.
chain-link = { $carried }, und { $needs }. Es folgt: { $found }.
chain-holds = { $cells } enthalten genau { $amount }
chain-alike = { $cells } sind beide Minen oder beide sicher
parity-odd = { $name } braucht noch ungerade viele Minen
parity-even = { $name } braucht noch gerade viele Minen
parity-sum = { $terms }, zusammen also { $odd ->
    [yes] ungerade
   *[no] gerade
} viele.
parity-leaves = Alle Felder bis auf eines werden gerade oft gezählt: { $found }.
parity-fails = Aber jedes Feld wird gerade oft gezählt.
unmet-too-many = Dann aber hat { $name } { $amount }, und das ist zu viel.
unmet-too-few = Dann aber bekommt { $name } { $amount }, und das ist zu wenig.
unmet-between = Dann aber hat { $name } genau { $amount }, und das ist nicht erlaubt.
line-suppose = Angenommen, { $found }.
line-suppose-too = Mehr folgt nicht direkt. Angenommen außerdem, { $found }.
line-clauses = { $most } und { $last }
line-follows = Wie man { $names } auch { $parts ->
    [one] erfüllt
   *[other] zugleich erfüllt
}: { $found }.
line-unmet = { $parts ->
    [one] Dann aber ist { $names } nicht erfüllbar.
   *[other] Dann aber sind { $names } nicht zugleich erfüllbar.
}
line-too-few = Dann aber { $parts ->
    [one] lässt
   *[other] lassen
} { $names } nur für { $bound } der noch gesuchten Minen Platz, nicht für { $left }.
line-too-many = Dann aber { $parts ->
    [one] braucht
   *[other] brauchen
} { $names } mindestens { $bound } der noch gesuchten Minen, nicht { $left }.
line-rules-out = Hier gilt also: { $found }.
line-fails = Also gilt: { $found }.
evidence-clues = { $count ->
    [one] der Hinweis { $labels }
   *[other] die Hinweise { $labels }
}
evidence-many-clues = { $count } Hinweise
evidence-law = das Gesetz „{ $says }“{ $places ->
    [0] { "" }
    [1] { "" }
   *[other] { " " }(an { $places } Stellen)
}
evidence-rows = { $count ->
    [one] die Zeilensumme { $mines }
   *[other] die Zeilensummen { $mines }
}
evidence-columns = { $count ->
    [one] die Spaltensumme { $mines }
   *[other] die Spaltensummen { $mines }
}
evidence-regions = { $count ->
    [one] die Gebietssumme { $mines }
   *[other] die Gebietssummen { $mines }
}
evidence-lines = { $count ->
    [one] die Liniensumme { $mines }
   *[other] die Liniensummen { $mines }
}
evidence-colored = die Summe { $mines } für { $color }
evidence-many-totals = { $count } Summen
evidence-kind = die Anzahl { $mines } der Art „{ $name }“
evidence-total = die Gesamtzahl von { $mines } { $mines ->
    [one] Mine
   *[other] Minen
}
evidence-rest = { evidence-total } ({ $left ->
    [0] keine mehr
   *[other] noch { $left }
} zu finden)
means-count = { $count ->
    [0] keine Mine
    [one] genau 1 Mine
   *[other] genau { $count } Minen
}
means-counts = { $counts } { $most ->
    [one] Mine
   *[other] Minen
}
means-range = { $least } bis { $most } Minen
means-steps = { $least }, { $next }, ... oder { $most } Minen
means-some-of-range = bestimmte Anzahlen von { $least } bis { $most } Minen
means-in-places = { $counts }, an bestimmten Stellen
reason-safe = { $parts ->
    [one] { $evidence } lässt dort keine Mine zu.
   *[other] { $evidence } lassen zusammen dort keine Mine zu.
}
reason-kind = { $parts ->
    [one] { $evidence } verlangt dort die Art „{ $name }“.
   *[other] { $evidence } verlangen zusammen dort die Art „{ $name }“.
}
reason-not-kind = { $parts ->
    [one] { $evidence } schließt dort die Art „{ $name }“ aus.
   *[other] { $evidence } schließen zusammen dort die Art „{ $name }“ aus.
}
reason-mine = { $parts ->
    [one] { $evidence } verlangt dort eine Mine.
   *[other] { $evidence } verlangen zusammen dort eine Mine.
}

## The end of a game

outcome-won = Gewonnen in { $time } s.
outcome-lost = Verloren nach { $time } s.
outcome-unfinished = Nach { $time } s abgebrochen.
outcome-score = Punkte: { $score }.
outcome-assisted = (Mit Hilfe.)
measure-bbbv = Nötige Klicks
    .help = Die wenigsten Klicks, die dieses Spielfeld ohne Akkorde räumen. In Ranglisten heißt das 3BV.
measure-speed = Tempo
    .help = Wie viele der nötigen Klicks du je Sekunde gemacht hast. In Ranglisten heißt das 3BV/s.
measure-done = { $all }, davon { $done } gemacht
measure-per-second = { $speed } nötige Klicks je Sekunde
measure-estimate = Zeit bei diesem Tempo
    .help = So lange hätte das ganze Spielfeld gedauert, wenn du so schnell weitergespielt hättest.
measure-seconds = { $time } s für das ganze Spielfeld
measure-clicks = Deine Klicks
    .help = Jeder Klick auf das Spielfeld, ob nützlich oder nicht.
measure-efficiency = Effizienz
    .help = Die nötigen Klicks, die du gemacht hast, je Klick von dir. Mit Akkorden kann sie über 100% steigen.
measure-openings = Leere Flächen
    .help = Jede öffnet sich mit einem Klick. In Ranglisten heißen sie Openings.
measure-islands = Hinweisinseln
    .help = Die Gruppen von Hinweisen, die an keine leere Fläche grenzen.
measure-zini = Klicks mit Flaggen
    .help = Etwa so viele Klicks braucht das Spielfeld mit Flaggen und Akkorden. In Ranglisten heißt das ZiNi.
measure-grade = Schwierigkeit
    .help = Wie viele Hinweise du zugleich brauchst: einen, zwei, drei oder vier, oder mehr.
review-waiting = Das Spiel wird analysiert...
review-nothing = Die Analyse fand kein Raten, keine lange Pause und keinen unnötigen Klick.
review-counts = Unnötig geraten: { $needless_guess }, notgedrungen: { $forced_guess }, lange Pausen: { $pause }, unnötige Klicks: { $wasted_click }.
review-keys = { $next } und { $previous } springen von Stelle zu Stelle, { $guess } zum Raten.
review-no-guess = In diesem Spiel wurde nicht geraten.
review-comes-later = Ein Spiel wird analysiert, sobald es vorbei ist.
review-place = Stelle { $number } von { $count }.
review-needless = Unnötig geraten, mit { $odds }% Risiko: Ein anderes Feld war beweisbar sicher.
review-forced = Notgedrungen geraten, mit { $odds }% Risiko. Das sicherste Feld hatte { $best }%.
review-forced-best = Notgedrungen geraten, mit { $odds }% Risiko. Kein Feld war sicherer.
review-unjudged = Geraten, mit { $odds }% Risiko nach den gezeigten Zahlen. Eine verborgene hätte vielleicht ein sicheres Feld bewiesen.
review-estimate = Das Risiko ist geschätzt.
review-pause = Eine Pause von { $time } s, obwohl ein Feld beweisbar sicher war.
review-pause-no-step = Eine Pause von { $time } s, in der kein Feld beweisbar sicher war.
review-pause-hidden = Eine Pause von { $time } s, in der höchstens eine verborgene Zahl ein sicheres Feld bewiesen hätte.
review-no_effect = Ein unnötiger Klick: Er hat nichts verändert.
review-off_the_board = Ein unnötiger Klick: Er ging am Spielfeld vorbei.
review-wrong_flag = Ein unnötiger Klick: Er setzte eine Fahne auf ein sicheres Feld.
review-changed_mark = Ein unnötiger Klick: Er änderte nur eine frühere Markierung.
review-corners = Es trägt Ecken.
summary-plain = Überblick
    .help = Wie viel Arbeit das Spielfeld war und wie schnell du sie erledigt hast.
summary-ranked = Ranglistenwerte
    .help = Die Werte, mit denen Ranglistenspieler ihre Spiele vergleichen.
metric-bbbv_solved = 3BV gelöst
    .help = Wie viele der Klicks, die das Spielfeld braucht, erledigt sind.
metric-bbbv_per_second = 3BV/s
    .help = Die gelösten 3BV je Sekunde.
metric-estimated_seconds = Zeit gesch.
    .help = So viele Sekunden bräuchte das ganze Spielfeld bei deinem Tempo.
metric-clicks = Klicks
    .help = Jeder Klick und jeder Akkord, ob nützlich oder nicht.
metric-left_clicks = Linksklicks
    .help = Die Klicks, die ein Feld öffnen sollten.
metric-right_clicks = Rechtsklicks
    .help = Die Klicks, die eine Markierung setzen oder entfernen sollten.
metric-chord_clicks = Akkorde
    .help = Jeder Akkord zählt als ein Klick, gleich mit welchen Tasten.
metric-ioe = IOE
    .help = Der Effizienzindex: die gelösten 3BV je Klick.
metric-thrp = ThrP
    .help = Durchsatz: die gelösten 3BV je Klick, der ein Feld öffnete oder eine Mine markierte.
metric-corr = Corr
    .help = Korrektheit: der Anteil der Klicks, die ein Feld öffneten oder eine Mine markierten.
metric-rqp = RQP
    .help = Die Zeit geteilt durch 3BV/s. Weniger ist besser.
metric-stnb = STNB
    .help = Ein Tempo, das sich zwischen 8x8 und den zwei größeren Stufen vergleichen lässt. Andere Spielfelder haben keins.
metric-path = Weg
    .help = Wie weit der Zeiger gewandert ist, in Pixeln eines Feldes von 16 Pixeln.
metric-no_flags = Ohne Fahnen
    .help = Ob das Spiel ganz ohne Fahnen gespielt wurde.
metric-yes = ja
metric-no = nein
metric-bbbv_solved-in-words = Gemachte nötige Klicks
metric-bbbv_per_second-in-words = Nötige Klicks je Sekunde
metric-estimated_seconds-in-words = Sekunden für das ganze Spielfeld
metric-ioe-in-words = Nötige Klicks je Klick
metric-thrp-in-words = Dasselbe je nützlichem Klick
metric-corr-in-words = Anteil nützlicher Klicks
metric-rqp-in-words = Zeit durch Tempo; klein ist gut
metric-stnb-in-words = Tempo, über Stufen vergleichbar
metric-path-in-words = Weg des Zeigers in Pixeln
grade-easy = leicht
grade-medium = mittel
grade-hard = schwer
grade-hardest = sehr schwer
grade-unknown = unbekannt
grade-guess = keiner, denn man muss raten

## Klänge und der eigene Ordner

page-sounds = Ton
    .help = Wie laut das Spiel ist, und ein Knopf, um jeden Klang zu hören.
setting-music_volume = Musik
    .help = Von 0 bis 100. Musik spielt, wenn das Klangpaket oder das Thema welche hat.
hear-heading = Drücke einen Knopf, um seinen Klang zu hören.
hear-file = In einem Paket heißt der Klang { $name }.
hear-silent = Dieses Paket hat dafür keinen Klang: Füge eine Datei wie { $name }.wav hinzu.
hear-start = Start
    .help = Ein neues Spiel beginnt.
hear-open = Öffnen
    .help = Ein Feld öffnet sich.
hear-cascade = Fläche
    .help = Eine ganze Fläche öffnet sich.
hear-flag = Flagge
    .help = Eine Flagge wird gesetzt.
hear-unflag = Flagge weg
    .help = Eine Flagge wird entfernt.
hear-chord = Nachbarn
    .help = Die Nachbarn einer Zahl öffnen sich zugleich.
hear-hint = Tipp
    .help = Ein Tipp wird benutzt.
hear-bomb = Mine
    .help = Du triffst eine Mine.
hear-win = Sieg
    .help = Du gewinnst.
hear-name = Bestzeit
    .help = Deine Zeit gehört zu den besten.
hear-hurry = Eile
    .help = Die Uhr erreicht die Bestzeit.
hear-useless = Zu spät
    .help = Die Uhr überschreitet die zweitbeste Zeit.
hear-tick = Ticken
    .help = Eine Sekunde vergeht.
open-home = Meinen Ordner öffnen
    .help = Er enthält deine Einstellungen, Zeiten und Plugins. Lege ein geladenes Zip in seinen Ordner mods.
own-files = Deine Dateien...
    .help = Eine Mod, eine Aufzeichnung oder ein Spielfeld hinzufügen, oder alles aus diesem Browser als ein Zip sichern.
title-files = Deine Dateien
files-about = Dieser Browser bewahrt deine Einstellungen, Zeiten, Spiele und Plugins auf. Du kannst Dateien auch auf die Seite ziehen.
files-no-plugins = Du hast keine Plugins hinzugefügt.
files-plugin = Plugin
    .help = Die Plugins, die du hinzugefügt oder gemacht hast.
files-remove = Entfernen
    .help = Das gezeigte Plugin entfernen.
files-remove-surely = Wirklich entfernen
    .help = Es lässt sich nicht zurückholen.
files-add = Dateien laden...
    .help = Wähle ein Zip, eine Lua-Datei, eine Kampagne, ein Spielfeld oder eine Aufzeichnung.
files-add-folder = Ordner laden...
    .help = Wähle einen Ordner mit Kacheln oder Klängen.
files-save = Alles sichern
    .help = Ein Zip herunterladen, das ein anderer Browser und `pennant install` übernehmen können.
files-saved = Alle deine Dateien sind im Zip bei deinen Downloads.
drop-installed = Installiert. Spiel > Deine Dateien zeigt, was du hinzugefügt hast.
drop-merged = Diese Dateien sind mit deinen zusammengeführt.

## Dialogs

button-ok = OK
    .help = Die Änderungen übernehmen (Eingabetaste).
    .touch-help = Die Änderungen übernehmen.
button-cancel = Abbrechen
    .help = Alles lassen, wie es war (Esc).
    .touch-help = Alles lassen, wie es war.
button-close = Schließen
    .help = Zurück zum Spiel (Esc).
    .touch-help = Zurück zum Spiel.
button-start = Starten
    .help = Ein Spiel auf diesem Spielfeld beginnen (Eingabetaste).
    .touch-help = Ein Spiel auf diesem Spielfeld beginnen.
button-abandon = Aufgeben
    .help = Dieses Spiel aufgeben. Es zählt als gespielt, aber nicht gewonnen.
button-keep-playing = Weiterspielen
    .help = Zurück zum Spiel (Esc).
    .touch-help = Zurück zum Spiel.
button-save = Speichern
    .help = Die neuen Bestzeiten speichern.
button-retry = Nochmal
    .help = Dieselben Minen noch einmal spielen. Das zählt als Spiel mit Hilfe.
button-watch = Ansehen
    .help = Das zuletzt beendete Spiel abspielen.
title-new-game = Neues Spiel
title-options = Optionen
title-volume = Lautstärke
title-confirm = Bist du sicher?
title-name = Eine Bestzeit!
title-times = Bestzeiten
    .help = Jede Regel, Größe, Minenzahl, Art des Austeilens und Schwierigkeit hat ihre eigene Tabelle.
title-summary = Auswertung
title-keys = Anleitung
title-about = Über Pennant
confirm-abandon = Es läuft noch ein Spiel. Willst du es aufgeben?
statistics = Gespielt { $played }, gewonnen { $won }, Serie { $streak } (beste { $best }), im Mittel { $mean }
button-discard = Verwerfen
    .help = Ohne die neuen Bestzeiten beenden.
confirm-unsaved = Deine neuen Bestzeiten sind nicht gespeichert. Vor dem Beenden speichern?
title-greeting = Willkommen
greeting = Welcher Name soll neben deinen Bestzeiten stehen?
with-hints = ({ $hints ->
    [one] 1 Tipp
   *[other] { $hints } Tipps
})
times-not-kept = Diese Spielweise führt für dieses Spielfeld keine Bestzeiten.
times-removing = Wähle die Zeit, die gelöscht wird, oder leere die Tabelle.
    .help = Klicken oder die Eingabetaste drücken, um diese Zeit zu löschen.
button-begin-removing = Löschen...
    .help = Eine Bestzeit löschen oder diese Tabelle leeren.
button-stop-removing = Zurück
    .help = Nichts löschen.
button-clear-table = Tabelle leeren
    .help = Alle Zeiten dieser Tabelle und ihre Spielzahlen löschen.
confirm-remove = Die Zeit von { $time } s von { $name } löschen? Ihre Aufzeichnung bleibt.
confirm-clear = Alle Zeiten und Spielzahlen für { $board } löschen? Die Aufzeichnungen und die Diagramme der Statistik bleiben.
button-remove = Löschen
    .help = Das lässt sich nicht zurücknehmen.
button-keep = Behalten
    .help = Zurück zur Tabelle (Esc).
    .touch-help = Zurück zur Tabelle.
button-review = Analyse
    .help = Das Raten, die längsten Pausen und die unnötigen Klicks dieses Spiels durchgehen.
title-side-panel = Seitenleiste
title-open = Aufzeichnung öffnen
open-name = Name oder Pfad
    .help = Ein Teil eines Namens engt die Liste ein. Auch ein ganzer Pfad geht. Enter öffnet.
open-row = Ein Klick oder Enter öffnet dies. Die neuesten Aufzeichnungen stehen oben.
open-page = Seite { $page } von { $pages }
    .help = Zum Rest dieses Ordners blättern.
button-my-games = Meine Spiele
    .help = Zu den Aufzeichnungen, die Pennant aufbewahrt hat.
button-unfinished = Offene
    .help = Zu den Spielen, die du nicht beendet hast. Öffne eines, um weiterzuspielen.
button-home = Zuhause
    .help = Zu deinem persönlichen Ordner.
button-open = Öffnen
    .help = Öffnen, was du eingegeben hast (Enter).
    .touch-help = Öffnen, was du eingegeben hast.
title-export = Aufzeichnung exportieren
export-evf = EVF, für Ranglistenprogramme
    .help = Das Format von Metasweeper. Die Datei gilt nicht als offiziell.
export-rawvf = RAWVF, als Text
    .help = Die Textform, die die Werkzeuge der Ranglistenspieler lesen.
export-gif = GIF-Animation
    .help = Ein bewegtes Bild, das jeder ansehen kann. Ein langes Spiel dauert etwas.
export-pennant = Pennant-Aufzeichnung
    .help = Für andere, die Pennant haben. Die Regel ist enthalten.
export-name = Name der Datei
    .help = Ohne Endung. Ein vergebener Name bekommt eine Nummer.
export-where = Die Datei kommt nach "exports" in deinem Ordner.
export-folder = Ordner öffnen
    .help = Deine Exporte im Dateimanager zeigen.
button-export = Exportieren
    .help = Die Datei schreiben (Eingabetaste).
    .touch-help = Die Datei schreiben.
export-under-way = Die Datei wird geschrieben...
export-done = Gespeichert als { $path }
title-statistics = Statistik
    .help = Wähle das Spielfeld, dessen Spiele gezeigt werden.
plot-reading = Das Protokoll wird gelesen...
plot-totals = Gespielt { $played }, gewonnen { $won } ({ $rate }%)
plot-no-games = Noch kein Spiel auf diesem Spielfeld
plot-no-wins = Noch kein Sieg auf diesem Spielfeld
plot-left-out = Deine Spiele mit Hilfe fehlen, solange das Kästchen unten leer ist.
plot-times-to-come = Jeder Sieg setzt hier einen Punkt für seine Zeit, und eine Linie zeigt, ob du schneller wirst.
plot-speeds-to-come = Jeder Sieg setzt hier einen Punkt für sein Tempo. Es berücksichtigt, wie viele Klicks das Spielfeld brauchte.
plot-histogram-to-come = Balken zeigen hier, welche Zeiten deine Siege am häufigsten brauchen.
plot-win-rate-to-come = Eine Linie zeigt hier, wie viele deiner letzten Spiele du gewonnen hast.
plot-records-to-come = Manche Spielfelder brauchen mehr Klicks als andere. Hier steht dann deine Bestzeit für jede Zahl von Klicks.
plot-times = Zeit
    .help = Jeder Punkt ist ein Sieg, und die Linie ist das Mittel der Siege kurz davor.
plot-times-axes = Sekunden je Sieg, über die gespielten Spiele
plot-speeds = Tempo
    .help = Jeder Punkt ist ein Sieg: die nötigen Klicks seines Spielfelds je Sekunde. In Ranglisten heißt das 3BV/s.
plot-speeds-axes = Nötige Klicks je Sekunde und Sieg, über die Spiele
plot-histogram = Übliche Zeiten
    .help = Wie oft deine Siege wie lange gedauert haben.
plot-histogram-axes = Zahl der Siege, nach ihren Sekunden
plot-win-rate = Siegquote
    .help = Bei jedem Spiel der Anteil der Spiele kurz davor, die du gewonnen hast.
plot-win-rate-axes = Zuletzt gewonnen in Prozent, über die gespielten Spiele
plot-records = Rekorde
    .help = Deine Bestzeit für jede Zahl von Klicks, die ein Spielfeld brauchte. In Ranglisten heißt diese Zahl 3BV.
plot-records-axes = Bestzeit in Sekunden, nach nötigen Klicks
plot-record = { $bbbv } nötige Klicks: { $time } s, Tempo { $speed }, { $date }
    .help = Deine Bestzeit für jede Zahl nötiger Klicks durchblättern.
plot-assisted = Auch Spiele mit Hilfe zählen
    .help = Die mit Rücknahme, Erklärung, Chancen oder Automatik und die auf bekanntem Spielfeld.
column-time = Zeit
    .help = Klicken oder die Eingabetaste drücken, um dieses Spiel anzusehen.
column-score = Punkte
column-name = Name
column-date = Datum
last-game-won = Letztes Spiel: gewonnen in { $time } s auf { $board }.
last-game-lost = Letztes Spiel: verloren nach { $time } s auf { $board }.
keys-goal = Öffne jedes Feld ohne Mine. Im Bild stehen Fahnen auf den Minen, und die umrahmte Zahl sieht die hellen Felder.
keys-left = Linke Taste
    .help = Feld öffnen; auf einem Hinweis: Akkord
keys-right = Rechte Taste
    .help = Fahne setzen oder entfernen
keys-both = Beide oder mittlere
    .help = Akkord: öffnen, was laut Fahnen frei ist
keys-arrows = Pfeiltasten
    .help = Die Marke bewegen
keys-space = Leertaste
    .help = An der Marke öffnen oder Akkord
keys-enter = Eingabetaste
    .help = An der Marke eine Fahne setzen
keys-levels = 1, 2, 3
    .help = Ein Spiel dieser Stufe beginnen
keys-menu = F10
    .help = Die Menüs öffnen
keys-zoom = +, -, Strg+Mausrad
    .help = Vergrößern und verkleinern
keys-replay = In Aufzeichnungen
    .help = Leertaste: Pause; Pfeile: Stelle, Tempo
keys-tap = Tippen
    .help = Feld öffnen; auf einem Hinweis: Akkord
keys-hold = Halten
    .help = Fahne setzen oder entfernen
keys-fingers = Zwei Finger
    .help = Spielfeld verschieben und zoomen
keys-lesson = Beim Erklären
    .help = Tippen auf den Text führt weiter
keys-rest = Alle übrigen Tasten stehen in den Menüs neben ihrem Eintrag.
about-what = Ein Minesweeper, der zugleich eine Retro-Sprite-Engine ist. Lege eigene Grafiken und Klänge dazu oder schreibe eine Regel oder ein Thema in Lua.
about-classics = Mit einem Gruß an Flag Day, Psion Minesweep, MineClone und Bang!
about-graphics = Verwendete Grafik: { $set } ({ $credit })
about-license = Freie Software unter der MIT- oder der Apache-2.0-Lizenz.

## Settings

page-controls = Steuerung
    .help = Was die Tasten tun.
page-board = Spielfeld
    .help = Wie Spielfelder verteilt und gezeigt werden.
page-window = Fenster
    .help = Größen und Aussehen.
page-player = Spieler
    .help = Name, Sprache, Uhr und Bestzeiten.
page-colors = Farben
    .help = Eigene Farben anstelle derer des Themas.
setting-level = Stufe
    .help = Ein fertiges Spielfeld. Wer unten eine Zahl ändert, erhält ein eigenes.
setting-width = Spalten
    .help = Von 2 bis 1000.
setting-height = Zeilen
    .help = Von 2 bis 1000.
setting-size = Spalten x Zeilen
    .help = Etwa 30x16. Eine andere Größe beginnt ein neues Spiel.
setting-mines_by = Minen angeben als
    .help = Eine Anzahl von Minen oder ein Anteil der Felder.
mines_by-number = Anzahl
mines_by-percent = Prozent
setting-mines = Minen
    .help = Mindestens eine und weniger als Felder.
setting-density = Dichte in Prozent
    .help = Der Anteil der Felder mit Mine. 20 ist etwa so schwer wie Profi.
setting-deal = Verteilung
    .help = Ein Spielfeld ohne Raten lässt sich vom ersten bis zum letzten Klick durch Nachdenken lösen. Ein Rätsel ist klein und dicht und hat keinen ersten Klick.
deal-no-guess = Ohne Raten
deal-random = Zufällig
deal-puzzle = Rätsel
setting-difficulty = Schwierigkeit
    .help = Wie viele Hinweise zugleich nötig sind: einer, zwei, drei oder vier, oder mehr.
difficulty-any = Beliebig
difficulty-easy = Leicht
    .help = Ein Hinweis auf einmal genügt immer.
difficulty-medium = Mittel
    .help = Irgendwann brauchst du zwei Hinweise zugleich.
difficulty-hard = Schwer
    .help = Irgendwann brauchst du drei oder vier Hinweise zugleich.
difficulty-hardest = Am schwersten
    .help = Irgendwann brauchst du fünf oder mehr Hinweise zugleich.
setting-first_click = Erster Klick
    .help = Was der erste Klick sicher findet. Darf er eine Mine sein, ist die Verteilung zufällig.
first_click-any = Auch eine Mine
first_click-safe = Sicher
first_click-opening = Eine Öffnung
setting-guesses = Raten
    .help = Gnädig verzeiht das Raten, wenn kein Feld beweisbar sicher ist. Gerecht bestraft zudem unnötiges Raten. Ein laufendes Spiel bleibt, wie es ist.
guesses-luck = Glückssache
guesses-kind = Gnädig
guesses-fair = Gerecht
table-guesses-kind = Gnädiges Raten
table-guesses-fair = Gerechtes Raten
setting-safe_corners = Sichere Ecken
    .help = In den Ecken liegt keine Mine.
setting-safe_edges = Sichere Ränder
    .help = Am Rand liegt keine Mine, außer in den Ecken. Solche Spiele setzen keine Bestzeit.
setting-auto_open = Um leere Felder herum öffnen
    .help = Ein Feld ohne Mine ringsum öffnet seine Nachbarn.
setting-left_chord = Linksklick auf Hinweis als Akkord
    .help = Eine Taste genügt, um zu öffnen, was laut deinen Fahnen frei ist.
setting-unsure_marks = Fragezeichen
    .help = Ein zweiter Rechtsklick macht aus der Fahne ein Fragezeichen.
setting-automark = Automatisch markieren
    .help = Ein Klick auf einen Hinweis öffnet oder markiert, was er allein entscheidet. Das zählt als Spiel mit Hilfe.
setting-mode_buttons = Such- und Fahnenmodus
    .help = Die rechte Taste wechselt den Modus, die linke handelt.
setting-win_needs_flags = Sieg nur mit allen Fahnen
    .help = Alle sicheren Felder zu öffnen genügt nicht: Auch die Minen müssen markiert sein.
setting-confirm_restart = Vor dem Aufgeben nachfragen
    .help = Ein Neustart mitten im Spiel fragt erst nach.
setting-wait_for_start = Start mit der Eingabetaste
    .help = Das erste Spielfeld wartet auf die Eingabetaste, die auch nach einem Spiel neu startet.
setting-right_click_restarts = Rechtsklick nach dem Ende startet neu
    .help = Auf dem Spielfeld, sobald ein Spiel gewonnen oder verloren ist.
setting-right_click_menu = Rechtsklick neben dem Feld öffnet ein Menü
    .help = Die häufigsten Befehle und Schalter kommen zum Zeiger.
setting-show_mines_at_end = Minen nach einer Niederlage zeigen
    .help = Ist dies aus, tut es „Minen zeigen“ im Menü „Spiel“ auf Wunsch.
setting-restart_on_loss = Nach einer Niederlage sofort neu beginnen
    .help = Das verlorene Spiel wird trotzdem protokolliert, und du kannst es ansehen und analysieren.
setting-fill_rate = Geöffnete Felder je Bild
    .help = Wie schnell sich eine Öffnung ausbreitet. 0 zeigt sie sofort. Du kannst dabei weiterspielen.
setting-flashing = Berührte Felder aufblitzen lassen
    .help = Sie leuchten kurz auf.
setting-sweep_indicator = Fortschritt der Automatik zeigen
    .help = „Alles automatisch“ breitet sich sichtbar aus, und der Fenstertitel nennt den Stand.
setting-dim_finished = Erledigte Hinweise abblenden
    .help = Ein Hinweis verblasst, sobald alles, was er sieht, offen oder markiert ist.
setting-mines_missing = Fehlende Minen zeigen
    .help = Ein Hinweis zeigt seine Zahl abzüglich der Fahnen, wenn die Regel es erlaubt. Das zählt als Spiel mit Hilfe.
setting-reduce_motion = Weniger Bewegung
    .help = Keine Effekte, Wellen, Blitze oder bewegten Kacheln.
setting-zoom = Zoom
    .help = Eine ganze Zahl oder die größte, die ins Fenster passt.
zoom-fit = Ins Fenster passen
    .help = Den größten Zoom nehmen, bei dem das Spielfeld passt.
setting-magnify = Lupe
    .help = Kacheln mit vierfacher Fläche.
setting-cell_width = Feldbreite in Pixeln
    .help = Dehnt die Kacheln. Bei 0 entscheidet der Zoom.
setting-cell_height = Feldhöhe in Pixeln
    .help = Dehnt die Kacheln. Bei 0 entscheidet der Zoom.
setting-resize = Fenstergröße ändert
    .help = Den Zoom oder die Zeilen und Spalten des nächsten Spielfelds.
resize-zoom = Den Zoom
resize-board = Das Spielfeld
setting-alternate_tiles = Zweite Kacheln
    .help = Der zweite Entwurf des Satzes. Fahnen und Fragezeichen behalten den ersten.
setting-colors = Farben der Anzeige
    .help = Bei 4 oder 2 gelten die zweiten Kacheln, und das Fenster hat nur so viele Graustufen.
colors-full = Alle
setting-plain_chrome = Schlichte Menüs und Dialoge
    .help = Neutrale Farben, unabhängig vom Thema.
setting-home_button = Startknopf in der Menüleiste
    .help = Ohne ihn hat die Leiste nur ihre Menüs, und die Startseite steht im Menü Spiel.
setting-top_strip = Leiste mit Fortschritt und Zeit
    .help = Über dem Spielfeld. Läuft kein Spiel, startet ein Klick darauf ein neues.
setting-player = Dein Name
    .help = Der Name, der neben deinen Bestzeiten steht.
setting-language = Sprache
    .help = Weitere kommen als Datei nach scripts/languages in deinem Pennant-Ordner.
setting-ask_name = Nach dem Namen fragen
    .help = Bei der ersten Bestzeit, bei jeder, oder zu Beginn, bis er bekannt ist.
ask_name-once = Einmal
ask_name-always = Jedes Mal
setting-show_cursor = Cursor immer zeigen
    .help = Der Tastatur-Cursor ist von Anfang an zu sehen und bleibt auch bei Mausklicks.
ask_name-start = Zu Beginn
setting-time_to_beat = Zielzeit zeigen
    .help = Neben der Uhr: die beste Zeit der Tabelle, die du noch unterbieten kannst.
setting-hide_clock = Uhr verbergen
    .help = Die Zeit zählt weiter und erscheint am Ende des Spiels.
setting-show_times_at_end = Bestzeiten nach jedem Spiel öffnen
    .help = Die Tabelle zeigt auch, wie das Spiel ausging.
setting-autosave_times = Bestzeiten sofort speichern
    .help = Ist dies aus, hat die Tabelle einen Knopf zum Speichern.
setting-sound = Ton
    .help = Schaltet alle Klänge ein oder aus.
setting-volume = Lautstärke
    .help = Von 0 bis 100. Pfeil links und rechts ändern sie schrittweise.
-color-help = Schreibe etwa #ffb000; leer gilt die Farbe des Themas.
setting-color_window = Fenster
    .help = Hinter dem Spielfeld. { -color-help }
setting-color_panel = Flächen
    .help = Leisten, Menüs und Dialoge. { -color-help }
setting-color_text = Text
    .help = Alle Schrift. { -color-help }
setting-color_accent = Akzent
    .help = Was ausgewählt ist. { -color-help }
setting-color_light = Helle Kanten
    .help = Die beleuchtete Seite einer Kante. { -color-help }
setting-color_shadow = Dunkle Kanten
    .help = Die schattige Seite einer Kante. { -color-help }
setting-color_dim = Blasser Text
    .help = Was gerade nicht wählbar ist. { -color-help }
setting-color_field = Eingabefelder
    .help = Hinter dem, was du tippst. { -color-help }
setting-color_counter = Zähler
    .help = Seine Ziffern, wenn der Satz keine hat. { -color-help }
setting-color_counter_back = Hinter dem Zähler
    .help = Wenn der Satz keine Ziffern hat. { -color-help }
setting-color_dye = Färbung
    .help = Die Felder, die eine Regel färbt. { -color-help }
setting-color_warning = Warnungen
    .help = Das Band für Fehler. { -color-help }

## Names of plugins. The key is `named` and the words of the name.

named-antimine = Antimine
named-area = Fläche
named-balance = Balance
named-cairo = Kairo
named-classic = Klassisch
named-connected = Verbunden
named-cross = Kreuz
named-cylinder = Zylinder
named-diamond = Raute
named-distance = Abstand
named-districts = Bezirke
named-double = Doppelt
named-duel = Duell
named-dungeon = Verlies
named-dual = Paare
named-eyesight = Sichtweite
named-fog = Nebel
named-hex = Hex
named-knight = Springer
named-ledger = Bilanz
named-honeycomb = Wabe
named-palette = Palette
named-mosaic = Mosaik
named-nonogram = Nonogramm
named-liar = Lügner
named-lives = Leben
named-medley = Potpourri
named-multiple = Vielfach
named-negation = Negation
named-octagons = Achtecke
named-outside = Außen
named-partition = Ketten
named-quad = Quadrat
named-snake = Schlange
named-time-attack = Zeitrennen
named-torus = Torus
named-triangle = Dreieck
named-triplet = Drilling
named-wall = Mauer
named-amber = Bernstein
named-gray = Grau
named-crossing = Überquerung
named-expedition = Expedition
named-lantern = Laterne
named-meadow = Wiese
named-neon = Neon
named-ocean = Ozean
named-crossword = Kreuzwort
named-jumbo = Jumbo
named-large = Groß
named-monochrome = Einfarbig
named-small = Klein
named-beeper = Piepser
named-ranked = Rangliste

## What plugins say. The key is `said` and the words of one of their sentences.

## Rules

said-every-row-and-every-column-holds-the-same-number-of-mines =
    Jede Zeile und jede Spalte enthält gleich viele Minen.
said-all-mines-form-one-group-touching-by-sides-or-corners =
    Alle Minen hängen über Seiten oder Ecken zusammen.
said-a-number-counts-the-mines-up-to-two-steps-above-below-left-and-right =
    Eine Zahl zählt die Minen bis zu zwei Schritte darüber, darunter, links und rechts.
said-cold-stones-over-a-torchlit-floor-with-nine-monsters-and-their-treasure-16-pixels-a-cell =
    Kalte Steine über einem Boden im Fackelschein, mit neun Monstern und ihren Schätzen, 16 Pixel je Feld.
said-stone-steel-and-a-dragon-with-a-slow-harp-in-the-dark =
    Stein, Stahl und ein Drache, dazu eine langsame Harfe im Dunkeln.
said-a-torchlit-hall-before-a-dragon-s-hoard-with-music = Eine Halle im Fackelschein vor einem Drachenhort, mit Musik.
said-a-number-adds-up-the-strength-of-the-monsters-around-it = Eine Zahl ist die Summe der Stärken der Monster ringsum.
said-grow-strong-and-slay-the-dragon = Werde stark und erschlage den Drachen.
said-click-any-stone-to-light-your-torch = Klicke auf einen Stein, um deine Fackel zu entzünden.
said-click-a-monster-to-fight-it-you-lose-its-strength-in-hearts =
    Ein Klick greift ein Monster an: Seine Stärke kostet ebenso viele Herzen.
said-a-full-bar-brings-a-level-and-heals-you = Ein voller Balken bringt eine Stufe und heilt dich.
said-keys-1-to-9-mark-a-cell = Die Tasten 1 bis 9 markieren ein Feld.
said-a-new-level-your-hearts-are-full = Eine neue Stufe! Deine Herzen sind voll.
said-you-are-strong-enough-for-the-dragon = Du bist stark genug für den Drachen.
said-the-dragon-is-wounded = Der Drache ist verwundet.
said-strike-it-again = Triff ihn noch einmal!
said-that-monster-was-too-strong = Dieses Monster war zu stark.
said-this-fight-would-take-your-last-heart = Dieser Kampf würde dich dein letztes Herz kosten.
said-drink-first-or-click-again-if-you-must = Trinke erst, oder klicke noch einmal, wenn es sein muss.
said-you-have-no-potion = Du hast keinen Trank.
said-look-for-one-under-the-stones = Suche unter den Steinen nach einem.
said-your-hearts-are-full = Deine Herzen sind voll.
said-a-chest-take-one-thing = Eine Truhe! Nimm dir eines.
said-a-potion-fills-your-hearts = Ein Trank füllt deine Herzen.
said-a-shield-takes-the-next-blow = Ein Schild fängt den nächsten Hieb ab.
said-a-map-shows-six-monsters = Eine Karte zeigt sechs Monster.
said-rat = Ratte
said-bat = Fledermaus
said-slime = Schleim
said-skeleton = Skelett
said-spider = Spinne
said-witch = Hexe
said-watcher = Wächter
said-ogre = Oger
said-dragon = Drache
said-warm-sand-over-tide-pools-with-a-red-crew-and-a-blue-one-16-pixels-a-cell =
    Warmer Sand über Gezeitentümpeln, mit einer roten und einer blauen Mannschaft, 16 Pixel je Feld.
said-spades-in-the-sand-a-ship-s-bell-and-a-cannon-with-a-shanty-by-the-surf =
    Spaten im Sand, eine Schiffsglocke und eine Kanone, dazu ein Shanty an der Brandung.
said-two-ships-lie-off-a-sandbank-at-sunset-with-music = Zwei Schiffe liegen im Abendrot vor einer Sandbank, mit Musik.
said-dig-by-turns-and-again-whenever-you-find-a-mine = Grabt abwechselnd, und nach jeder gefundenen Mine noch einmal.
said-be-the-first-to-find-half-of-the-mines = Finde zuerst die Hälfte der Minen.
said-here-you-want-to-hit-the-mines = Hier willst du die Minen treffen.
said-you-are-red = Du bist Rot.
said-who-is-blue = Wer ist Blau?
said-the-deckhand-an-easy-computer = Der Matrose, ein leichter Computer
said-the-mate-a-good-computer = Der Maat, ein guter Computer
said-the-admiral-a-hard-computer = Der Admiral, ein schwerer Computer
said-a-friend-at-this-mouse = Jemand anderes, an dieser Maus
said-it-is-red-s-turn = Rot ist am Zug.
said-it-is-blue-s-turn = Blau ist am Zug.
said-red-wins-the-duel = Rot gewinnt das Duell.
said-blue-wins-the-duel = Blau gewinnt das Duell.
said-the-computer-wins-the-duel = Der Computer gewinnt das Duell.
said-cannon = Kanone
said-aim-the-cannon-it-digs-up-nine-cells = Ziele mit der Kanone: Sie gräbt neun Felder auf.
said-each-side-has-one-shot-and-may-fire-it-only-while-it-is-behind =
    Jede Seite hat einen Schuss und darf ihn nur im Rückstand abfeuern.
said-click-where-you-think-a-mine-is = Klicke dorthin, wo du eine Mine vermutest.
said-wait-for-your-turn = Warte, bis du am Zug bist.
said-dig-with-a-left-click-on-a-covered-cell = Grabe mit einem Linksklick auf ein verdecktes Feld.
said-the-board-is-a-diamond =
    Das Spielfeld ist eine Raute.
said-mines-come-in-pairs-each-has-exactly-one-other-beside-above-or-below-it =
    Minen liegen paarweise: Jede hat genau eine andere neben, über oder unter sich.
said-a-number-counts-the-safe-cells-it-sees-along-its-row-and-column-itself-too =
    Eine Zahl zählt die sicheren Felder, die sie in Zeile und Spalte sieht, auch ihr eigenes.
said-a-number-is-the-size-of-all-the-mine-groups-at-its-sides =
    Eine Zahl ist die Größe aller Minengruppen an ihren Seiten.
said-mines-that-share-a-side-are-one-group =
    Minen mit einer gemeinsamen Seite bilden eine Gruppe.
said-a-number-is-the-distance-to-the-nearest-mine-in-steps-from-side-to-side =
    Eine Zahl ist der Abstand zur nächsten Mine, in Schritten von Seite zu Seite.
said-numbers-show-only-near-your-last-move =
    Zahlen zeigen sich nur nahe deinem letzten Zug.
said-each-pentagon-touches-seven-others =
    Jedes Fünfeck berührt sieben andere.
said-each-cell-touches-twelve-others-at-its-sides-and-at-its-corners =
    Jedes Feld berührt zwölf andere, an seinen Seiten und Ecken.
said-an-octagon-touches-eight-cells-and-a-small-square-touches-four =
    Ein Achteck berührt acht Felder, ein kleines Quadrat vier.
said-the-left-edge-joins-the-right-a-number-at-either-also-counts-the-far-side =
    Der linke Rand grenzt an den rechten: Eine Zahl dort zählt auch die andere Seite.
said-the-numbers-beside-the-board-count-the-mines-in-each-row-and-column =
    Die Zahlen neben dem Spielfeld zählen die Minen jeder Zeile und Spalte.
said-the-small-number-in-a-district-s-corner-counts-the-mines-in-that-district =
    Die kleine Zahl in der Ecke eines Bezirks zählt dessen Minen.
said-a-number-adds-up-the-mines-that-it-sees-and-a-double-mine-counts-as-two =
    Eine Zahl addiert die Minen, die sie sieht; eine Doppelmine zählt zweifach.
said-a-number-adds-1-for-each-mine-that-it-sees-and-takes-1-off-for-each-antimine =
    Eine Zahl zählt 1 für jede Mine, die sie sieht, und zieht 1 für jede Antimine ab.
said-0-means-that-they-cancel =
    ±0 heißt, dass sie sich aufheben.
said-single =
    einfach
said-double =
    doppelt
said-mine =
    Mine
said-antimine =
    Antimine
said-a-tag-beside-a-number-tells-how-it-counts =
    Ein Zeichen neben einer Zahl sagt, wie sie zählt.
said-point-at-a-cell-to-read-how =
    Zeige auf ein Feld, um es nachzulesen.
said-this-is-an-ordinary-number-which-counts-the-mines-around-it =
    Dies ist eine gewöhnliche Zahl: Sie zählt die Minen um sie herum.
said-this-number-counts-only-the-mines-at-its-sides =
    Diese Zahl zählt nur die Minen an ihren Seiten.
said-this-number-counts-the-mines-a-knight-s-move-away =
    Diese Zahl zählt die Minen, die einen Springerzug entfernt sind.
said-this-number-counts-the-unbroken-runs-of-mines-around-it =
    Diese Zahl zählt die lückenlosen Ketten von Minen um sie herum.
said-each-cell-touches-six-others =
    Jedes Feld berührt sechs andere.
said-3-is-three-mines-in-one-run-and-3-is-three-that-are-not =
    { "{3}" } sind drei Minen in einer Kette, und -3- sind drei, die keine Kette bilden.
said-flags-are-checked-a-mine-counts-those-within-two-steps =
    Flaggen werden geprüft, und eine Mine zählt die Minen bis zu zwei Schritte weit.
said-this-number-counts-the-mines-that-touch-it =
    Diese Zahl zählt die Minen, die sie berühren.
said-this-mine-counts-the-other-mines-within-two-steps =
    Diese Mine zählt die anderen Minen bis zu zwei Schritte weit.
said-n-mines-in-one-run =
    { $n } Minen in einer Kette
said-n-mines-not-in-one-run =
    { $n } Minen, nicht in einer Kette
said-the-numbers-beside-the-board-count-the-mines-on-the-cells-of-each-color =
    Die Zahlen neben dem Feld zählen die Minen auf den Zellen jeder Farbe.
said-every-number-shows-from-the-start-and-counts-the-mines-in-its-own-cell-and-those-around-it =
    Jede Zahl ist von Anfang an zu sehen und zählt die Minen in ihrer eigenen Zelle und rundherum.
said-the-numbers-beside-each-row-and-column-are-the-lengths-of-its-runs-of-mines-in-order =
    Die Zahlen neben jeder Zeile und Spalte sind der Reihe nach die Längen ihrer Minenketten.
said-a-number-counts-the-mines-a-knight-s-move-away =
    Eine Zahl zählt die Minen, die einen Springerzug entfernt sind.
said-every-number-is-one-too-many-or-one-too-few =
    Jede Zahl ist um eins zu groß oder zu klein.
said-you-have-three-lives-only-the-third-mine-ends-the-game =
    Du hast drei Leben: Erst die dritte Mine beendet das Spiel.
said-a-mine-on-a-dyed-cell-counts-twice =
    Eine Mine auf einem gefärbten Feld zählt doppelt.
said-dyed-and-undyed-mines-cancel-each-other-out-so-a-number-shows-their-difference =
    Gefärbte und ungefärbte Minen heben sich auf, also zeigt eine Zahl ihren Unterschied.
said-the-safe-cells-form-one-group-and-every-group-of-mines-reaches-the-edge =
    Die sicheren Felder hängen zusammen, und jede Gruppe von Minen reicht bis zum Rand.
said-n-run-of-mines = { $n } Minenkette
said-n-separate-runs-of-mines = { $n } getrennte Minenketten
said-one-run-of-mines-of-length-n = eine Minenkette der Länge { $n }
said-separate-runs-of-mines-of-lengths-n = getrennte Minenketten der Längen { $n }
said-it-sees-only-itself = sieht nur sich selbst
said-it-sees-n-safe-cells-itself-too = sieht { $n } sichere Felder, sich selbst mitgezählt
said-no-mine-at-its-sides = keine Mine an den Seiten
said-a-lone-mine-at-one-side = eine einzelne Mine an einer Seite
said-n-mines-in-the-groups-at-its-sides = { $n } Minen in den Gruppen an den Seiten
said-no-mine-can-be-reached = keine Mine ist erreichbar
said-a-mine-at-one-of-its-sides = eine Mine an einer der Seiten
said-the-nearest-mine-is-n-steps-away = die nächste Mine ist { $n } Schritte entfernt
said-mines-worth-n-a-dyed-one-counting-twice = Minen im Wert von { $n }, gefärbte zählen doppelt
said-as-many-dyed-mines-as-undyed = gleich viele gefärbte wie ungefärbte Minen
said-dyed-and-undyed-mines-differ-by-n = gefärbte und ungefärbte Minen unterscheiden sich um { $n }
said-each-unbroken-run-of-mines-around-a-number-counts-as-only-one =
    Jede lückenlose Kette von Minen rings um eine Zahl zählt nur als eine.
said-every-2x2-block-holds-a-mine =
    Jeder 2x2-Block enthält eine Mine.
said-the-mines-form-one-path-side-to-side-that-neither-branches-nor-loops =
    Die Minen bilden Seite an Seite einen Weg ohne Abzweig und ohne Schleife.
said-beat-the-countdown-each-cell-you-open-adds-a-second-up-to-five-a-move =
    Sei schneller als die Uhr: Jedes geöffnete Feld bringt eine Sekunde, höchstens fünf je Zug.
said-opposite-edges-join-a-number-at-the-edge-also-counts-the-far-side =
    Gegenüberliegende Ränder sind verbunden: Eine Zahl am Rand zählt die andere Seite mit.
said-no-three-mines-stand-in-a-line-diagonals-included =
    Keine drei Minen liegen in einer Reihe, auch nicht schräg.
said-each-unbroken-run-of-mines-around-a-cell-gets-a-number-of-its-own-its-length =
    Jede lückenlose Kette von Minen rings um ein Feld bekommt eine eigene Zahl: ihre Länge.

## Laws

said-every-row-holds-the-same-number-of-mines =
    jede Zeile enthält gleich viele Minen
said-every-column-holds-the-same-number-of-mines =
    jede Spalte enthält gleich viele Minen
said-all-mines-form-one-group =
    alle Minen hängen zusammen
said-each-mine-has-exactly-one-mine-beside-above-or-below-it =
    jede Mine hat genau eine Mine neben, über oder unter sich
said-the-safe-cells-form-one-group-by-sides =
    die sicheren Felder hängen über Seiten zusammen
said-every-group-of-mines-reaches-the-edge-by-sides =
    jede Gruppe von Minen reicht über Seiten bis zum Rand
said-the-mines-form-one-path-with-no-loop =
    die Minen bilden einen Weg ohne Schleife
said-the-path-of-mines-does-not-branch =
    der Weg der Minen verzweigt sich nicht
said-no-three-mines-stand-in-a-line =
    keine drei Minen liegen in einer Reihe

## First steps

said-first-steps = Erste Schritte
said-from-the-first-1-to-counting-the-last-mines = Von der ersten 1 bis zum Zählen der letzten Minen.
said-one = Erste Eins
said-a-number-counts-the-mines-that-touch-it = Eine Zahl zählt die Minen, die sie berühren.
said-the-1-in-the-corner-touches-only-one-covered-cell-so-that-is-the-mine-click-the-other-one = Die 1 in der Ecke berührt nur eine verdeckte Zelle, dort liegt also die Mine: Klicke auf die andere.
said-enough = Genug
said-once-you-know-all-the-mines-of-a-number-the-other-cells-around-it-are-safe = Kennst du alle Minen einer Zahl, sind die übrigen Zellen um sie sicher.
said-find-the-mine-first-and-then-look-at-the-1-to-its-right = Finde erst die Mine und sieh dir dann die 1 rechts von ihr an.
said-three-of-three = Drei von drei
said-a-3-that-touches-just-three-covered-cells-has-a-mine-in-each = Berührt eine 3 nur drei verdeckte Zellen, liegt in jeder eine Mine.
said-then-see-which-number-has-enough = Sieh dann nach, welche Zahl genug hat.
said-flags = Flaggen
said-right-click-a-mine-to-flag-it-so-that-you-need-not-remember-it = Markiere eine Mine mit einem Rechtsklick, dann musst du sie dir nicht merken.
said-the-counter-at-the-top-left-shows-how-many-are-still-to-find = Der Zähler oben links zeigt, wie viele noch zu finden sind.
said-blanks = Leere Zellen
said-a-blank-cell-touches-no-mine-so-everything-around-it-opens-by-itself = Eine leere Zelle berührt keine Mine, also öffnet sich alles um sie von selbst.
said-chords = Akkorde
said-click-a-number-whose-mines-are-all-flagged-and-its-other-cells-open-at-once = Klicke auf eine Zahl, deren Minen alle markiert sind, und ihre übrigen Zellen öffnen sich auf einmal.
said-flag-the-mine-and-then-click-the-1-to-its-right = Markiere die Mine und klicke dann auf die 1 rechts von ihr.
said-corners = Ecken
said-look-at-the-corners-first-a-1-at-the-tip-of-a-covered-block-touches-only-that-tip = Sieh zuerst auf die Ecken: Eine 1 an der Spitze eines verdeckten Blocks berührt nur diese Spitze.
said-step-by-step = Schritt für Schritt
said-each-cell-that-you-open-tells-you-about-the-next = Jede geöffnete Zelle verrät dir etwas über die nächste.
said-no-level-needs-a-guess-and-if-you-are-stuck-explain-in-the-help-menu-shows-a-step = Kein Level braucht Raten, und wenn du feststeckst, zeigt dir Erklären im Menü Hilfe einen Schritt.
said-the-first-1-has-its-mine-in-one-of-two-cells = Die erste 1 hat ihre Mine in einer von zwei Zellen.
said-the-second-1-touches-both-of-them-so-its-third-cell-is-safe = Die zweite 1 berührt beide, also ist ihre dritte Zelle sicher.
said-1-1-in-a-pocket = 1-1 in der Nische
said-the-lower-1-has-its-mine-in-one-of-two-cells-and-the-upper-1-touches-both = Die untere 1 hat ihre Mine in einer von zwei Zellen, und die obere 1 berührt beide.
said-so-all-three-cells-above-are-safe = Also sind alle drei Zellen darüber sicher.
said-the-cells-that-the-2-shares-with-the-1-hold-only-one-mine-so-its-other-cell-is-a-mine = In den Zellen, die die 2 mit der 1 teilt, liegt nur eine Mine, also ist ihre andere Zelle eine Mine.
said-that-leaves-the-far-cell-of-the-1-safe = Damit ist die äußere Zelle der 1 sicher.
said-a-1-2-1-is-a-1-2-from-each-side-the-mines-lie-above-the-1s-and-the-other-three-cells-are-safe = Ein 1-2-1 ist ein 1-2 von jeder Seite: Die Minen liegen über den Einsen, und die anderen drei Zellen sind sicher.
said-in-a-1-2-2-1-the-mines-lie-above-the-2s-and-the-other-four-cells-are-safe = Bei 1-2-2-1 liegen die Minen über den Zweien, und die anderen vier Zellen sind sicher.
said-reducing = Abziehen
said-take-the-mines-that-you-know-away-from-a-number = Ziehe die Minen, die du kennst, von einer Zahl ab.
said-each-2-here-touches-a-corner-mine-so-the-2-2-is-really-a-1-1 = Jede 2 berührt hier eine Mine in der Ecke, also ist das 2-2 eigentlich ein 1-1.
said-in-disguise = Verkleidet
said-take-the-mine-in-the-middle-away-from-the-2-3-2-and-a-pattern-that-you-know-is-left = Ziehe die Mine in der Mitte vom 2-3-2 ab, und übrig bleibt ein Muster, das du kennst.
said-round-the-corner = Um die Ecke
said-each-1-lets-the-3-have-only-one-mine-on-its-side-so-the-third-lies-in-the-corner-between-them = Jede 1 lässt der 3 auf ihrer Seite nur eine Mine, also liegt die dritte in der Ecke dazwischen.
said-that-leaves-the-far-cell-of-each-1-safe = Damit ist die äußere Zelle jeder 1 sicher.
said-the-counter = Der Zähler
said-no-number-sees-behind-this-wall = Keine Zahl sieht hinter diese Wand.
said-flag-its-mines-when-the-counter-shows-0-all-that-is-left-is-safe = Markiere ihre Minen: Zeigt der Zähler 0, ist alles Übrige sicher.
said-the-last-mine = Die letzte Mine
said-flag-what-you-can-and-count-one-mine-is-left = Markiere, was du kannst, und zähle: Eine Mine ist übrig.
said-the-2-on-the-right-needs-it-so-each-cell-that-this-2-does-not-touch-is-safe = Die 2 rechts braucht sie, also ist jede Zelle sicher, die diese 2 nicht berührt.
said-saying-nothing = Stumme Zellen
said-in-a-puzzle-some-safe-cells-show-a-dash-instead-of-a-number-and-some-mines-show-from-the-start = In einem Rätsel zeigen manche sicheren Zellen einen Strich statt einer Zahl, und manche Minen liegen von Anfang an offen.
said-the-other-numbers-are-still-enough = Die übrigen Zahlen reichen trotzdem.
said-all-together = Alles zusammen
said-this-board-needs-a-1-1-reducing-and-at-the-very-end-the-counter = Dieses Feld braucht ein 1-1, Abziehen und ganz am Ende den Zähler.
said-after-it-you-are-ready-for-any-game = Danach bist du für jedes Spiel bereit.
said-reading-numbers = Zahlen lesen
said-picking-up-speed = Schneller werden
said-patterns = Muster
said-finishing-a-board = Ein Feld zu Ende bringen
said-you-know-all-that-a-real-game-asks-of-you = Du weißt nun alles, was ein echtes Spiel von dir verlangt.
said-its-board-is-larger-and-the-clock-runs-but-the-first-click-is-safe = Sein Feld ist größer und die Uhr läuft, aber der erste Klick ist sicher.
said-will-you-try-one = Probierst du eins?
said-grand-tour = Große Rundreise
said-three-levels-for-each-rule-that-changes-the-logic-from-tiny-to-hard = Drei Level für jede Regel, die die Logik ändert, von winzig bis schwer.
said-every-stop-on-this-tour-changes-one-thing-about-minesweeper = Jede Station dieser Reise ändert eine Sache an Minesweeper.
said-the-line-above-the-board-tells-you-what = Die Zeile über dem Spielfeld sagt dir, welche.
said-no-level-needs-a-guess-and-the-map-lets-you-take-them-in-any-order = Kein Level braucht Raten, und auf der Karte kannst du sie in jeder Reihenfolge wählen.
said-that-was-the-last-stop-of-the-tour = Das war die letzte Station der Reise.
said-puzzles-on-home-has-no-end-of-boards-under-each-of-these-rules = Unter Rätsel auf der Startseite gibt es zu jeder dieser Regeln endlos viele Felder.
said-new-neighbors = Neue Nachbarn
said-joined-edges = Verbundene Ränder
said-other-shapes = Andere Formen
said-counting-by-totals = Zählen mit Summen
said-mines-of-other-weights = Minen mit anderem Gewicht
said-strange-numbers = Seltsame Zahlen
said-laws-of-the-land = Gesetze des Landes
said-groups-and-paths = Gruppen und Pfade
said-count-the-cells-that-share-a-side-with-the-number = Zähle die Zellen, die mit der Zahl eine Seite teilen.
said-the-cells-at-a-number-s-corners-do-not-count = Die Zellen an den Ecken einer Zahl zählen nicht.
said-a-number-says-nothing-about-the-cells-that-touch-it = Eine Zahl sagt nichts über die Zellen, die sie berühren.
said-start-at-an-edge-and-look-across-to-the-other = Beginne an einem Rand, und sieh hinüber zum anderen.
said-even-a-number-in-the-corner-has-eight-neighbors = Selbst eine Zahl in der Ecke hat acht Nachbarn.
said-the-small-squares-see-least-so-they-tell-most = Die kleinen Quadrate sehen am wenigsten, also verraten sie am meisten.
said-a-shared-corner-is-enough-to-count = Eine gemeinsame Ecke genügt, um zu zählen.
said-two-numbers-side-by-side-share-most-of-their-cells = Zwei Zahlen nebeneinander teilen die meisten ihrer Zellen.
said-an-odd-number-needs-a-mine-on-an-undyed-cell = Eine ungerade Zahl braucht eine Mine auf einer ungefärbten Zelle.
said-a-0-may-touch-mines-as-many-dyed-as-undyed = Eine 0 kann Minen berühren, gleich viele gefärbte wie ungefärbte.
said-a-0-can-only-mean-one-mine = Eine 0 kann nur eine Mine bedeuten.
said-two-runs-need-a-safe-cell-between-them = Zwei Reihen brauchen eine sichere Zelle zwischen sich.
said-two-numbers-in-one-cell-mean-two-runs-with-a-gap-between-them = Zwei Zahlen in einer Zelle bedeuten zwei Reihen mit einer Lücke dazwischen.
said-a-number-counts-each-mine-of-a-group-however-far-the-group-runs = Eine Zahl zählt jede Mine einer Gruppe, so weit die Gruppe auch reicht.
said-every-cell-that-is-nearer-than-the-number-says-is-safe = Jedes Feld, das näher liegt, als die Zahl sagt, ist sicher.
said-a-mine-blocks-the-view-so-a-small-number-has-mines-close-by = Eine Mine versperrt die Sicht, also hat eine kleine Zahl Minen in der Nähe.
said-read-the-tag-before-you-read-the-number = Lies das Kürzel, bevor du die Zahl liest.
said-if-three-cells-of-a-block-are-safe-the-fourth-is-a-mine = Sind drei Zellen eines Blocks sicher, ist die vierte eine Mine.
said-the-cell-at-either-end-of-two-mines-in-a-line-is-safe = Die Zelle an jedem Ende zweier Minen in einer Linie ist sicher.
said-once-a-mine-has-its-partner-the-cells-at-the-sides-of-both-are-safe = Hat eine Mine ihren Partner, sind die Zellen an den Seiten beider sicher.
said-divide-the-counter-by-the-number-of-rows = Teile den Zähler durch die Zahl der Zeilen.
said-a-cell-that-is-cut-off-from-the-known-mines-is-safe = Eine Zelle, die von den bekannten Minen abgeschnitten ist, ist sicher.
said-no-mine-may-shut-a-safe-cell-in = Keine Mine darf eine sichere Zelle einschließen.
said-no-mine-has-more-than-two-others-at-its-sides = Keine Mine hat mehr als zwei andere an ihren Seiten.
said-look-for-a-row-or-a-column-that-is-full-or-empty = Suche eine Zeile oder Spalte, die voll oder leer ist.
said-once-a-district-has-its-mines-the-rest-of-it-is-safe = Hat ein Bezirk seine Minen, ist sein Rest sicher.
said-a-number-may-be-larger-than-the-count-of-its-covered-cells = Eine Zahl kann größer sein als die Anzahl ihrer verdeckten Zellen.
said-an-antimine-must-stay-covered-like-any-other-mine = Eine Antimine muss verdeckt bleiben wie jede andere Mine.
said-clues-in-other-places = Hinweise an anderen Orten
said-flag-a-mine-as-soon-as-you-know-it-since-it-may-have-a-number-too =
    Setze auf eine Mine eine Flagge, sobald du sie kennst, denn auch sie kann eine Zahl haben.
said-cells-of-one-color-count-together-however-far-apart-they-lie =
    Zellen einer Farbe zählen zusammen, wie weit sie auch auseinanderliegen.
said-a-cell-with-a-number-may-be-a-mine-itself = Eine Zelle mit einer Zahl kann selbst eine Mine sein.
said-begin-with-the-line-whose-runs-need-the-most-room = Beginne mit der Linie, deren Ketten am meisten Platz brauchen.

## Lantern night

said-lantern-night = Laternennacht
said-thirty-drawn-levels-with-one-idea-each-from-gentle-to-very-hard =
    Dreißig gezeichnete Level mit je einer Idee, von sanft bis sehr schwer.
said-thirty-paper-lanterns-hang-dark-along-the-way-from-the-garden-to-the-lake =
    Dreißig Papierlaternen hängen dunkel am Weg vom Garten zum See.
said-each-has-its-own-shape-and-its-own-trick-and-the-line-above-the-board-gives-you-a-hint =
    Jede hat ihre eigene Form und ihren eigenen Kniff, und die Zeile über dem Spielfeld gibt dir einen Tipp.
said-none-needs-a-guess = Bei keiner musst du raten.
said-light-them-all = Zünde sie alle an.
said-the-last-lantern-rises-over-the-lake-and-the-whole-way-back-to-the-garden-is-lit =
    Die letzte Laterne steigt über den See, und der ganze Weg zurück zum Garten ist hell.
said-the-level-editor-on-home-has-paper-for-one-of-your-own = Im Level-Editor auf der Startseite liegt Papier für deine eigene.
said-the-garden = Der Garten
said-find-the-three-green-mines-in-the-leaves = Finde die drei grünen Minen in den Blättern.
said-then-the-stem-is-safe-and-you-can-climb-it = Dann ist der Stiel sicher, und du kannst hinaufklettern.
said-tulip = Tulpe
said-a-run-of-1-a-gap-and-a-run-of-6-take-all-eight-cells-of-the-lit-row =
    Eine Kette von 1, eine Lücke und eine Kette von 6 füllen alle acht Zellen der hellen Zeile.
said-begin-with-the-lines-that-have-no-room-to-spare = Beginne mit den Linien, die keinen Platz übrig haben.
said-toadstool = Fliegenpilz
said-the-3-has-five-cells-left-for-its-run-of-three = Der { "{3}" } bleiben fünf Zellen für ihre Dreierkette.
said-wherever-the-run-begins-it-covers-the-middle-one = Wo die Kette auch beginnt, sie bedeckt die mittlere.
said-daisy = Gänseblümchen
said-a-9-is-a-mine-with-mines-all-around-it-and-a-0-is-just-the-opposite =
    Eine 9 ist eine Mine mit lauter Minen ringsum, und eine 0 ist genau das Gegenteil.
said-work-outward-from-those = Arbeite dich von dort nach außen.
said-apple = Apfel
said-both-wings-begin-with-the-same-numbers = Beide Flügel beginnen mit denselben Zahlen.
said-do-not-trust-the-mirror = Trau dem Spiegel nicht.
said-butterfly = Schmetterling
said-small-creatures = Kleine Tiere
said-the-two-mines-of-the-2-do-not-touch-each-other = Die beiden Minen der -2- berühren einander nicht.
said-so-one-of-them-must-lie-beside-the-lit-1 = Also muss eine davon neben der hellen 1 liegen.
said-bee = Biene
said-only-a-mine-sees-as-far-as-the-other-wing = Nur eine Mine sieht bis zum anderen Flügel.
said-flag-the-lit-one-and-read-its-number = Setze eine Flagge auf die helle und lies ihre Zahl.
said-ladybug = Marienkäfer
said-the-6-sees-all-that-the-3-at-the-edge-sees-and-three-cells-more =
    Die 6 sieht alles, was die 3 am Rand sieht, und drei Zellen mehr.
said-the-difference-lies-in-those-three = Der Unterschied liegt in diesen dreien.
said-frog = Frosch
said-no-number-sees-into-the-heart-of-the-shell = Keine Zahl sieht ins Innerste des Hauses.
said-go-all-the-way-around-it-and-then-look-at-the-counter = Geh einmal ganz herum und sieh dann auf den Zähler.
said-snail = Schnecke
said-the-snake-is-all-in-one-piece = Die Schlange ist aus einem Stück.
said-if-it-lies-in-the-nook-behind-the-5-it-has-only-one-way-out = Liegt sie im Winkel hinter der 5, hat sie nur einen Ausweg.
said-grass-snake = Ringelnatter
said-the-woods = Der Wald
said-push-the-runs-of-the-lit-row-to-the-far-left-and-then-to-the-far-right =
    Schiebe die Ketten der hellen Zeile ganz nach links und dann ganz nach rechts.
said-a-cell-that-the-same-run-covers-both-times-is-a-mine = Eine Zelle, die beide Male unter derselben Kette liegt, ist eine Mine.
said-fox = Fuchs
said-the-cap-has-two-mines-and-the-lit-2-needs-them-both = Der Hut hat zwei Minen, und die helle 2 braucht beide.
said-acorn = Eichel
said-the-6-and-the-1-differ-by-five-and-each-has-just-five-cells-that-the-other-does-not-see =
    Die 6 und die 1 unterscheiden sich um fünf, und jede hat genau fünf Zellen, die die andere nicht sieht.
said-owl = Eule
said-here-only-the-lines-have-numbers = Hier haben nur die Linien Zahlen.
said-the-three-lit-ones-form-a-triangle-and-what-one-takes-at-a-corner-binds-the-next =
    Die drei hellen bilden ein Dreieck, und was eine an einer Ecke belegt, bindet die nächste.
said-fir = Tanne
said-the-lit-3-sees-only-one-cell-that-the-lit-2-does-not = Die helle 3 sieht nur eine Zelle, die die helle 2 nicht sieht.
said-pitch-the-tent-from-there = Bau das Zelt von dort aus auf.
said-tent = Zelt
said-the-town = Die Stadt
said-the-lit-row-has-lost-its-numbers-and-so-have-five-columns = Die helle Zeile hat ihre Zahlen verloren, ebenso fünf Spalten.
said-the-lines-that-cross-them-fill-them-in = Die kreuzenden Linien füllen sie aus.
said-teapot = Teekanne
said-mines-block-the-arch = Minen versperren den Bogen.
said-go-around-the-back-where-the-left-tower-touches-the-right = Geh hinten herum, wo der linke Turm den rechten berührt.
said-town-gate = Stadttor
said-a-run-along-a-line-leaps-over-the-arches = Eine Kette in einer Linie springt über die Bögen.
said-wherever-the-4-begins-it-rests-on-the-pier-in-the-middle =
    Wo die { "{4}" } auch beginnt, sie ruht auf dem Pfeiler in der Mitte.
said-bridge = Brücke
said-the-orange-roof-has-two-mines = Das orange Dach hat zwei Minen.
said-a-number-above-it-claims-one-and-a-number-below-it-the-other =
    Eine Zahl darüber beansprucht die eine, eine Zahl darunter die andere.
said-pagoda = Pagode
said-when-the-sand-sticks-add-up-what-the-three-lit-numbers-still-need =
    Wenn der Sand stockt, zähle zusammen, was den drei hellen Zahlen noch fehlt.
said-then-compare-that-with-the-counter = Vergleiche das dann mit dem Zähler.
said-hourglass = Sanduhr
said-the-lake = Der See
said-no-pad-touches-another-but-a-number-hops-across-the-water-as-a-frog-does =
    Kein Blatt berührt ein anderes, doch eine Zahl hüpft übers Wasser wie ein Frosch.
said-lily-pads = Seerosenblätter
said-when-the-wind-drops-look-at-the-counter = Wenn der Wind abflaut, sieh auf den Zähler.
said-the-two-lit-rows-need-all-the-mines-that-are-left = Die beiden hellen Zeilen brauchen alle übrigen Minen.
said-sailboat = Segelboot
said-head-and-tail-share-the-red-total = Kopf und Schwanz teilen sich die rote Summe.
said-solve-the-tail-and-the-eye-tells-you-where-the-rest-must-lie =
    Löse den Schwanz, und das Auge verrät dir, wo der Rest liegen muss.
said-koi = Koi
said-pairs-of-numbers-take-you-only-so-far = Mit Zahlenpaaren kommst du nur ein Stück weit.
said-the-lit-4-has-to-share-its-mines-with-both-the-5-and-the-6 = Die helle 4 muss ihre Minen mit der 5 und der 6 teilen.
said-swan = Schwan
said-all-around-the-wheel-mines-and-safe-cells-take-turns = Rings um das Rad wechseln sich Minen und sichere Zellen ab.
said-only-one-of-the-two-ways-suits-the-red-total = Nur eine der beiden Möglichkeiten passt zur roten Summe.
said-water-wheel = Wasserrad
said-the-night-sky = Der Nachthimmel
said-on-the-moon-only-the-mines-have-numbers-so-flag-each-one-that-you-find =
    Auf dem Mond haben nur die Minen Zahlen, also setze auf jede gefundene eine Flagge.
said-begin-by-comparing-the-8-with-the-12 = Vergleiche zuerst die 8 mit der 12.
said-crescent = Mondsichel
said-the-three-lit-numbers-will-ask-for-six-blue-mines-but-there-are-only-five =
    Die drei hellen Zahlen werden sechs blaue Minen verlangen, doch es gibt nur fünf.
said-they-have-to-share = Sie müssen teilen.
said-kite = Papierdrachen
said-no-number-and-no-pair-gets-you-started = Keine Zahl und kein Paar bringt dich in Gang.
said-the-5-and-the-6-leave-one-mine-for-the-third-column-and-the-8-needs-it =
    Die 5 und die 6 lassen eine Mine für die dritte Spalte übrig, und die 8 braucht sie.
said-one-line-at-a-time-takes-you-only-halfway = Linie für Linie kommst du nur bis zur Hälfte.
said-then-suppose-a-mine-in-the-lit-cell-and-follow-it-through-two-rows-and-two-columns =
    Nimm dann eine Mine in der hellen Zelle an und verfolge sie durch zwei Zeilen und zwei Spalten.
said-each-point-holds-two-mines-so-the-counter-tells-how-many-lie-between-them =
    Jede Zacke hat zwei Minen, also verrät der Zähler, wie viele dazwischen liegen.
said-you-will-need-all-that-this-night-has-taught-you = Du wirst alles brauchen, was diese Nacht dich gelehrt hat.
said-star = Stern

## Themes

said-an-amber-terminal-with-scanlines-and-a-beeper =
    Ein Bernstein-Terminal mit Bildzeilen und Piepser.
said-snow-on-a-frozen-lake-with-a-fox-to-cross-it-16-pixels-a-cell =
    Schnee auf einem gefrorenen See, mit einem Fuchs, der ihn überquert, 16 Pixel je Feld.
said-snow-underfoot-glass-bells-and-a-slow-winter-waltz =
    Schnee unter den Pfoten, Glasglocken und ein langsamer Winterwalzer.
said-a-frozen-lake-under-the-northern-lights-with-music = Ein gefrorener See unter dem Nordlicht, mit Musik.
said-it-is-made-for-the-game-crossing = Es ist für das Spiel Überquerung gemacht.
said-a-number-counts-the-thin-ice-around-it = Eine Zahl zählt das dünne Eis ringsum.
said-walk-the-fox-to-the-light-with-the-arrow-keys = Führe den Fuchs mit den Pfeiltasten zum Licht.
said-the-pond = Der Teich
said-the-reeds = Das Schilf
said-the-long-night = Die lange Nacht
said-the-open-lake = Der offene See
said-the-black-fjord = Der dunkle Fjord
said-the-way-home = Der Heimweg
said-pick-up-fish-on-the-way = Sammle unterwegs Fische.
said-they-always-lie-on-firm-ice = Sie liegen immer auf festem Eis.
said-find-all-three-fish-to-win-back-a-heart = Finde alle drei Fische, um ein Herz zurückzugewinnen.
said-you-see-only-what-is-near = Du siehst nur, was nah ist.
said-a-storm-is-behind-you = Hinter dir kommt ein Sturm.
said-hurry = Beeil dich!
said-it-is-dark-and-the-ice-is-bad = Es ist dunkel, und das Eis ist schlecht.
said-beat-the-storm-to-your-den = Erreiche deinen Bau vor dem Sturm!
said-sniff-for-free-space = Gratis schnuppern (Leertaste)
said-sniff-for-a-fish-space = Für einen Fisch schnuppern (Leertaste)
said-no-step-is-sure-so-sniff-beside-the-snow = Kein Schritt ist sicher, also schnuppere neben dem Schnee.
said-it-is-free = Es kostet nichts.
said-the-fox-is-too-cold-to-go-on = Dem Fuchs ist zu kalt, um weiterzugehen.
said-the-lake-ends-here = Hier endet der See.
said-that-ice-is-marked-as-thin = Dieses Eis ist als dünn markiert.
said-you-have-no-fish-but-there-is-a-step-that-is-sure = Du hast keinen Fisch, aber es gibt einen sicheren Schritt.
said-there-is-nothing-left-to-sniff-out-here = Hier gibt es nichts mehr zu erschnuppern.
said-the-fox-cannot-get-there-yet = Dorthin kommt der Fuchs noch nicht.
said-mossy-temple-stones-over-sand-with-traps-gold-and-tools-16-pixels-a-cell =
    Bemooste Tempelsteine über Sand, mit Fallen, Gold und Werkzeug, 16 Pixel je Feld.
said-spades-coins-and-falling-stone-over-a-marimba-and-drums =
    Spaten, Münzen und fallender Stein, dazu Marimba und Trommeln.
said-a-temple-in-the-jungle-with-music = Ein Tempel im Dschungel, mit Musik.
said-it-is-made-for-the-game-expedition = Es ist für das Spiel Expedition gemacht.
said-a-number-counts-the-traps-around-it = Eine Zahl zählt die Fallen ringsum.
said-dig-through-seven-halls-to-the-idol = Grabe dich durch sieben Hallen zum Götzenbild.
said-hall-n-of-seven = Halle { $n } von sieben.
said-the-gate-gold-is-yours-to-dig-up-unless-it-is-the-bait-on-a-trap =
    Das Tor: Grabe das Gold aus, wenn es nicht der Köder einer Falle ist.
said-the-mossy-court-dig-up-every-safe-stone-for-5-more-coins =
    Der Mooshof: Für alle sicheren Steine gibt es 5 Münzen mehr.
said-the-old-library-some-numbers-are-worn-away = Die alte Bibliothek: Manche Zahlen sind verwittert.
said-the-dark-well-each-torch-that-burns-out-costs-a-heart =
    Der dunkle Schacht: Jede abgebrannte Fackel kostet ein Herz.
said-the-fang-gallery-these-traps-cost-two-hearts = Der Gang der Zähne: Diese Fallen kosten zwei Herzen.
said-the-crypt-the-numbers-are-worn-and-your-torch-burns =
    Die Gruft: Die Zahlen sind verwittert, und deine Fackel brennt ab.
said-the-sanctum-dig-out-the-idol = Das Heiligtum: Grabe das Götzenbild aus.
said-these-traps-cost-two-hearts = Diese Fallen kosten zwei Herzen.
said-probe-digs-one-stone-safely = Sonde: gräbt einen Stein gefahrlos aus
said-dynamite-blasts-3-3-stones-and-traps = Dynamit: sprengt 3×3 Steine und Fallen
said-mirror-lights-up-a-whole-row = Spiegel: erhellt eine ganze Zeile
said-bandage-gives-one-more-heart = Verband: gibt ein Herz mehr
said-sieve-gold-is-worth-a-coin-more = Sieb: Gold bringt eine Münze mehr
said-monkey-finds-three-traps-in-each-hall = Affe: findet drei Fallen je Halle
said-helmet-stops-one-trap-in-each-hall = Helm: hält eine Falle je Halle ab
said-n-coins = ({ $n } Münzen)
said-scout-3-hearts-and-2-probes = Späher: 3 Herzen und 2 Sonden
said-sapper-2-hearts-and-2-dynamite = Sprengmeister: 2 Herzen und 2 Dynamit
said-ranger-3-hearts-and-a-monkey = Waldläufer: 3 Herzen und ein Affe
said-daredevil-1-heart-and-double-gold = Draufgänger: 1 Herz und doppeltes Gold
said-every-safe-stone-is-dug = Alle sicheren Steine sind ausgegraben.
said-you-find-5-more-coins = Du findest 5 weitere Münzen.
said-go-on-g = Weiter (G)
said-dig-n-more = Noch { $n } graben
said-click-a-stone = (Klicke auf einen Stein.)
said-there-is-nothing-to-dig-there = Dort gibt es nichts zu graben.
said-enter-the-next-hall = Die nächste Halle betreten
said-a-fine-choice = Eine gute Wahl.
said-your-coins-n = Deine Münzen: { $n }
said-the-trader-sells-it = (Das gibt es beim Händler.)
said-that-costs-too-much = Das ist zu teuer.
said-you-have-to-dig-some-more-first = Du musst erst noch mehr graben.
said-you-unlock-an-explorer = Du schaltest jemanden für die nächste Expedition frei.
said-a-trader-waits-on-the-stairs = Auf der Treppe wartet ein Händler.
said-a-golden-idol-lies-seven-halls-down = Sieben Hallen tief liegt ein goldenes Götzenbild.
said-get-through-hall-n-to-unlock-an-explorer = Schaffe Halle { $n }, um jemand Neues freizuschalten.
said-who-will-go = Wer zieht los?
said-your-helmet-stops-the-blow = Dein Helm fängt den Schlag ab.
said-your-last-torch-has-burned-out = Deine letzte Fackel ist abgebrannt.
said-a-lake-at-dusk-with-music =
    Ein See in der Dämmerung, mit Musik.
said-each-cell-that-you-open-lets-the-light-through =
    Jedes Feld, das du öffnest, lässt das Licht durch.
said-charcoal-and-hazard-yellow-and-a-mine-that-lives-up-to-the-name =
    Anthrazit und Warngelb, und eine Mine, die dem Namen Ehre macht.
said-a-harbor-on-a-still-morning =
    Ein Hafen an einem stillen Morgen.
said-nothing-moves-until-you-win =
    Nichts bewegt sich, bis du gewinnst.
said-the-gray-desktop-on-which-the-records-were-set =
    Der graue Desktop, auf dem die Rekorde fielen.
said-nothing-moves-but-the-clock =
    Nur die Uhr bewegt sich.
said-the-gray-and-cream-desktop-of-risc-os-with-bunting-for-a-win =
    Der Desktop von RISC OS in Grau und Creme, mit Wimpeln zum Sieg.
said-mown-turf-with-daisies-and-clover-flying-leaves-and-butterflies-for-a-win =
    Rasen mit Gänseblümchen und Klee, fliegende Blätter und Schmetterlinge zum Sieg.
said-an-arcade-at-night-pink-and-blue-tubes-shock-waves-and-fireworks =
    Eine Spielhalle bei Nacht: rosa und blaue Röhren, Druckwellen und Feuerwerk.
said-openings-spread-like-ripples-over-a-sea-that-deepens-toward-the-bottom =
    Öffnungen laufen wie Wellen über ein Meer, das nach unten tiefer wird.
said-the-gray-green-screen-and-the-beeps-of-a-pocket-organizer =
    Das graugrüne Display und das Piepsen eines Taschencomputers.
said-an-amiga-s-blue-white-and-orange-with-a-bouncing-ball-for-a-win =
    Blau, Weiß und Orange des Amiga, mit einem hüpfenden Ball zum Sieg.

## Profiles

said-risc-os-easy-hard-and-evil-openings-that-spread-as-you-play-on-ten-best-times-and-a-right-click-to-play-again =
    RISC OS: drei Stufen, Öffnungen, die sich beim Spielen ausbreiten, zehn Bestzeiten und ein Rechtsklick für ein neues Spiel.
said-risc-os-search-and-flag-modes-safe-corners-a-strip-with-your-progress-and-a-first-click-that-may-be-a-mine =
    RISC OS: Such- und Fahnenmodus, sichere Ecken, eine Fortschrittsleiste und ein erster Klick, der eine Mine treffen kann.
said-amiga-moves-flash-the-right-button-has-a-menu-and-it-asks-before-you-give-up =
    Amiga: Züge blitzen auf, die rechte Taste hat ein Menü, und vor dem Aufgeben wird gefragt.
said-psion-3a-five-sizes-at-three-strengths-a-time-to-beat-the-best-two-of-each-and-ctrl-keys =
    Psion 3a: fünf Größen in drei Stärken, eine Zeit zum Unterbieten, je zwei Bestzeiten, Strg-Tasten.
said-as-the-ranked-clones-play-8x8-beginner-random-boards-a-safe-first-cell-no-left-chord-and-measures-beside-the-board =
    Wie in den Ranglisten: Anfänger mit 8x8, zufällige Spielfelder, ein sicheres erstes Feld, kein Akkord mit links und Messwerte daneben.
said-enter-starts-esc-exits =
    Eingabe startet, Esc beendet.

## Graphics

said-sea-blue-tiles-on-sand-with-bold-digits-in-the-usual-colors-and-a-red-pennant-made-to-be-read-at-speed =
    Meerblaue Kacheln auf Sand, fette Ziffern in den üblichen Farben und ein roter Wimpel: schnell zu lesen.
said-gray-buttons-a-yellow-face-and-red-counters-in-the-manner-of-the-windows-classic =
    Graue Tasten, ein gelbes Gesicht und rote Zähler, nach Art des Windows-Klassikers.
said-riveted-steel-over-cream-with-warning-signs-for-flags-and-a-comic-strip-bomb-in-the-colors-of-a-risc-os-desktop =
    Genieteter Stahl über Creme, Warnschilder als Flaggen und eine Comic-Bombe, in den Farben eines RISC-OS-Desktops.
said-the-alternates-are-in-four-grays =
    Die Zweitkacheln haben vier Grautöne.
said-indigo-shutters-over-lit-paper-with-lanterns-for-flags-16-pixels-a-cell =
    Indigoblaue Läden vor leuchtendem Papier, mit Laternen als Flaggen, 16 Pixel je Feld.
said-newsprint-squares-serif-digits-and-an-ink-blot-for-a-mine =
    Kästchen wie in der Zeitung, Ziffern mit Serifen und ein Tintenklecks als Mine.
said-in-the-alternates-the-clues-are-letters-a-for-1-to-h-for-8-each-with-its-number-in-the-corner =
    Die Zweitkacheln zeigen Buchstaben, A für 1 bis H für 8, mit der Zahl in der Ecke.
said-the-open-sea-32-pixels-a-cell-deep-water-pale-shallows-horned-mines-and-a-buoy-to-fly-the-pennant =
    Die offene See, 32 Pixel je Feld: tiefes Wasser, helle Untiefen, Seeminen und eine Boje mit Wimpel.
said-a-meadow-24-pixels-a-cell-lift-the-turf-read-the-sand-and-mind-the-mole =
    Eine Wiese, 24 Pixel je Feld: Heb den Rasen ab, lies im Sand und achte auf den Maulwurf.
said-dark-crystals-on-a-gray-green-screen-with-the-faint-shadow-that-they-cast-on-a-pocket-organizer-of-1993 =
    Dunkle Kristalle auf graugrünem Display, mit dem blassen Schatten eines Taschencomputers von 1993.
said-the-alternates-are-black-gray-and-white =
    Die Zweitkacheln sind schwarz, grau und weiß.
said-black-and-white-and-nothing-between-dithered-keys-a-round-bomb-and-a-black-cat =
    Schwarz und Weiß und nichts dazwischen: gerasterte Tasten, eine runde Bombe und eine schwarze Katze.
said-the-alternates-are-white-on-black =
    Die Zweitkacheln sind weiß auf Schwarz.
said-glowing-tubes-on-a-night-sky-20-pixels-a-cell =
    Leuchtröhren vor dem Nachthimmel, 20 Pixel je Feld.
said-the-alternates-are-plain-white-lines-on-black =
    Die Zweitkacheln sind weiße Linien auf Schwarz.
said-ten-pixels-a-cell-for-boards-that-fill-the-screen-bright-digits-on-a-dark-ground-under-pale-keys =
    Zehn Pixel je Feld, für bildschirmfüllende Spielfelder: helle Ziffern auf dunklem Grund unter blassen Tasten.
said-the-alternates-are-black-on-white =
    Die Zweitkacheln sind schwarz auf Weiß.
said-blue-white-and-orange-in-tall-pixels-as-on-an-amiga-of-1987-with-a-checkered-ball-for-a-mine =
    Blau, Weiß und Orange in hohen Pixeln wie auf einem Amiga von 1987, mit einem karierten Ball als Mine.
said-the-alternates-wear-the-gray-of-its-later-desktop =
    Die Zweitkacheln tragen das Grau seines späteren Desktops.

## Sounds

said-square-waves-from-the-one-small-speaker-of-a-pocket-computer =
    Rechteckwellen aus dem kleinen Lautsprecher eines Taschencomputers.
said-soft-wooden-taps-for-moves-bells-for-good-news-and-a-deep-thud-for-the-mine =
    Leises Klopfen auf Holz für Züge, Glocken für gute Nachrichten und ein dumpfer Schlag für die Mine.

## Errors: counts. A message that names one of these hands it the variable.

error-mines = { $mines } { $mines ->
        [one] Mine
       *[other] Minen
    }
error-cells = { $cells } { $cells ->
        [one] Feld
       *[other] Felder
    }
error-levels = { $levels } Level
error-corners = { $corners } { $corners ->
        [one] Ecke
       *[other] Ecken
    }
error-kinds = { $kinds } { $kinds ->
        [one] Art
       *[other] Arten
    }
error-lines = { $lines } { $lines ->
        [one] Zeile
       *[other] Zeilen
    }
error-totals = { $totals } { $totals ->
        [one] Summe
       *[other] Summen
    }

## Errors: files and names

error-not-a-button = `{ $name }` ist keine Maustaste
error-use-one-of = zur Wahl stehen: { $known }
error-did-you-mean = ist `{ $word }` gemeint?
error-called-off = das Verteilen wurde abgebrochen
error-curly-quote = die Zeile enthält ein typografisches Anführungszeichen: ein einfaches tippen
error-no-break-space = die Zeile enthält ein geschütztes Leerzeichen: ein einfaches tippen
error-check-path-and-permissions = den Pfad und seine Rechte prüfen
error-is-a-folder = ist ein Ordner
    .remedy = eine Datei darin nennen
error-unreadable = ist nicht lesbar: { $error }
error-too-large = überschreitet die Grenze von { $limit }
error-not-utf8 = ist kein Text in UTF-8
    .remedy = als UTF-8 speichern

## Errors: replays

error-evf-too-large = EVF fasst kein Spielfeld über 255x255 und kein Spiel über 49 Tage
    .remedy = als .gif exportieren
error-export-not-classic = nur ein gewöhnliches klassisches Spiel passt in dieses Format
    .remedy = als .gif exportieren
error-export-ends-otherwise = mit den üblichen Klicks ginge dieses Spiel anders aus
    .remedy = als .gif exportieren
error-export-too-long = das Spiel ist so lang, dass Pennant es in diesem Format nicht wieder öffnen könnte
    .remedy = als .gif exportieren
error-replay-level = { $level } ist keine Stufe
error-replay-cell-size = { $pixels } ist keine Größe eines Feldes
error-replay-mine = eine Mine bei { $at } liegt außerhalb oder auf einer anderen
error-replay-too-long = sie hat mehr als { $most } Mausereignisse
    .remedy = nur kürzere Spiele lassen sich öffnen
error-replay-cut-short = die Datei ist unvollständig
error-save-as-evf-4 = als EVF Version 4 speichern
error-replay-mine-count = das Spielfeld enthält nicht die genannten { $mine_count } Minen
error-recursive-clicks = das Spiel nutzte rekursive Akkorde oder Flaggen
    .remedy = nur Spiele mit den üblichen Klicks lassen sich öffnen
error-replay-unreadable = ist nicht lesbar als { $format }: { $cause }
    .remedy = eine vollständige Kopie besorgen
error-not-a-replay = ist keine Aufzeichnung, die Pennant kennt
    .remedy = eine Datei mit Zügen oder eine Datei in AVF, RMV, MVF, EVF oder RAWVF wählen
error-unusual-clicks = das Spiel nutzte { $name }
    .remedy = nur Spiele mit den üblichen Klicks lassen sich öffnen
error-rawvf-header = vor `Board:` fehlt die Zeile `{ $name }:`
error-rawvf-number = `{ $name }` kann nicht `{ $value }` sein
    .remedy = eine ganze Zahl schreiben
error-rawvf-cut-short = das Spielfeld ist unvollständig
error-rawvf-row = `{ $row }` ist keine Zeile des Spielfelds
    .remedy = { $width } Felder schreiben, jedes als `*` oder `0`
error-rawvf-place = `{ $line }` nennt keine Stelle
    .remedy = etwa so schreiben: `1.250 lc (40 72)`
error-replay-version = { $version } ist keine bekannte Version
error-replay-event = { $code } ist kein Ereignis
error-convert-to-rawvf = in RAWVF umwandeln
error-no-opening-click = enthält keinen Klick, der ein Feld öffnet
error-won-but-lost = gilt als gewonnen, doch die Klicks treffen eine Mine
error-lost-but-won = gilt als verloren, doch die Klicks gewinnen
error-clicks-stop = enthält Klicks, die vor dem Spielende aufhören
error-replay-damaged = die Datei ist beschädigt oder folgt eigenen Regeln

## Errors: settings and keys

error-in-setting = `{ $key }`: { $cause }
error-not-a-setting = `{ $typed }` ist keine Einstellung
error-setting-syntax = `{ $key }`: { $error }
error-write-setting = `key = value` schreiben, Wörter in doppelten Anführungszeichen
error-mend-line = diese Zeile berichtigen, dann werden Einstellungen wieder gespeichert
error-not-a-binding = `{ $pair }` gibt keiner Taste einen Befehl
    .remedy = `h=left` schreiben, oder in der Datei `h = "left"` unter `[keys]`
error-key-without-command = `{ $key }` unter `[keys]` hat keinen Befehl
    .remedy = `h = "left"` schreiben und andere Einstellungen über `[keys]` lassen
error-not-a-value = `{ $text }` ist kein erlaubter Wert
error-not-in-range = `{ $text }` ist kein erlaubter Wert
    .remedy = eine ganze Zahl von { $least } bis { $most } angeben
error-not-a-share = `{ $text }` ist kein Anteil der Felder
    .remedy = Prozente über 0 und unter 100 angeben, etwa 20.5
error-not-a-window-size = `{ $text }` ist keine Fenstergröße
    .remedy = `auto` oder Pixel angeben, etwa 800x600

## Errors: what is stored

error-newer-format = stammt von einem neueren Pennant (Format { $found }) und bleibt unverändert
    .remedy = Pennant aktualisieren, um die Datei zu nutzen
error-kept-as = aufbewahrt als { $name }
error-too-large-to-save = ließ sich nicht speichern: { $reason }
error-drafts-in-use = jeder andere Entwurf ist in einem anderen Fenster offen
    .remedy = jenes Fenster schließen
error-history-damaged = nicht als Spiel lesbar: { error-lines }
    .remedy = die übrigen Spiele werden gezeigt; das Beschädigte berichtigen oder löschen
error-others-merged = die übrigen Spiele wurden übernommen
error-not-a-log = ist kein Spielprotokoll von Pennant
    .remedy = die Datei history.jsonl des anderen Rechners angeben
error-not-times-and-log = zwei Dateien müssen eine Zeitentabelle und ihr Protokoll sein
    .remedy = times.toml und history.jsonl angeben oder Plugins einzeln installieren
error-merge-with-itself = ist dein eigener Ordner
    .remedy = den Ordner des anderen Rechners angeben
error-replays-not-found = hat zu { $count } der Bestzeiten keine Aufzeichnung, etwa { $first }
    .remedy = die Zeiten wurden übernommen; zum Ansehen auch `replays` dorthin kopieren und erneut installieren
error-not-a-level = `{ $name }` ist keine Stufe
error-level-name-taken = ihr Name ist leer, lautet `custom` oder gehört einer früheren Stufe
    .remedy = einen eigenen Namen vergeben
error-line-unreadable = `{ $line }` ist nicht lesbar
    .remedy = `Schlüssel = Wert` schreiben, Text in Anführungszeichen und Kommas zwischen Einträge setzen und jede Klammer schließen
error-given-twice = `{ $key }` steht zweimal da
    .remedy = eines davon entfernen
error-text-in-quotes = Text in Anführungszeichen
error-a-count = eine ganze Zahl ohne Anführungszeichen und Minus
error-a-percentage = eine Zahl wie 20, ohne Anführungszeichen
error-a-list = eine Liste
error-a-section = ein Abschnitt, der mit der Zeile `[{ $key }]` beginnt
error-a-list-of-levels = eine Liste wie `[{ "{" } name = "leicht", size = "8x8", mines = 10 { "}" }]`
error-record-altered = wurde verändert: die Prüfsumme stimmt nicht
error-record-cut-short = ist unvollständig: die letzte Zeile fehlt
error-not-a-record = ist kein aufgezeichnetes Spiel
    .remedy = eine Aufzeichnung beginnt mit `{ $title }`
error-record-line = `{ $line }` ist nicht lesbar
error-record-rules = enthält mehr als { $most } Regeln
error-whole-copy = eine vollständige Kopie besorgen
error-unknown-kept = `{ $key }` ist unbekannt und wird aufbewahrt, aber nicht gezeigt

## Errors: pictures

error-no-such-part =
    hat { $width }x{ $height } Pixel und daher keinen Ausschnitt von { $wide }x{ $tall } bei { $x },{ $y }
error-no-ids = ist kein SVG und hat daher keine IDs
    .remedy = `at` und `size` statt `id` angeben
error-not-a-color = `{ $text }` ist keine Farbe
    .remedy = als "#rrggbb" oder "#rrggbbaa" schreiben
error-undrawable = ist beschädigt oder unvollständig (es lässt sich nicht zeichnen)
    .remedy = neu speichern
error-no-such-id = zeichnet nichts mit der ID `{ $id }`
error-no-pixels = ist beschädigt oder unvollständig (es hat keine Pixel)
    .remedy = neu speichern
error-undecodable = ist beschädigt oder unvollständig (es lässt sich nicht dekodieren)
    .remedy = neu speichern
error-no-frames = ist beschädigt oder unvollständig (es hat keine Einzelbilder)
    .remedy = neu speichern
error-picture-format = ist kein Bild in PNG, BMP, GIF, JPEG oder SVG
    .remedy = als PNG exportieren
error-png-unwritable = lässt sich nicht als PNG schreiben: { $error }
error-picture-too-large = hat { $width }x{ $height } Pixel und überschreitet die Grenze von { $max_side }x{ $max_side }
    .remedy = verkleinern
error-picture-damaged = ist beschädigt oder unvollständig ({ $error })
    .remedy = neu speichern
error-too-many-frames = hat mehr als { $most } Einzelbilder von { $width }x{ $height }
    .remedy = kürzen oder verkleinern
error-sprite-rows =
    ist beschädigt oder unvollständig (die Zeilen eines Sprites beginnen oder enden außerhalb eines Wortes)
    .remedy = neu speichern
error-sprite-cut-short = ist beschädigt oder unvollständig (ein Sprite reicht über das Ende seiner Daten hinaus)
    .remedy = neu speichern
error-screen-mode = den Bildschirmmodus { $number }
error-sprite-type-8 = gepackte 24-Bit-Farben (Typ 8)
error-sprite-type-9 = JPEG (Typ 9)
error-sprite-type-10 = 5:6:5-Farben (Typ 10)
error-sprite-type = den Typ { $kind }
error-sprite-type-7 = CMYK (Typ 7)
error-not-riscos = ist keine Sprite-Datei von RISC OS
error-too-many-sprites = hat mehr als { $most } Sprites
error-sprite-unsupported = nutzt { $what }, was nicht unterstützt wird
    .remedy = in ein Sprite mit Palette oder RGB oder in ein PNG umwandeln
error-svg-far-larger = hat eine Form oder einen Filter weit größer als das Bild
    .remedy = verkleinern oder als PNG exportieren
error-svg-octaves = hat ein Rauschen von mehr als { $most } Oktaven
    .remedy = `numOctaves` verkleinern
error-inner-image = enthält ein Bild; es { $cause }
error-svg-too-large = überschreitet die Grenze von 8 MiB für ein SVG
    .remedy = als PNG exportieren
error-svg-too-deep = verschachtelt die Elemente tiefer als { $most }
    .remedy = vereinfachen oder als PNG exportieren
error-svg-too-intricate = ist zu aufwendig zu zeichnen
    .remedy = vereinfachen oder als PNG exportieren
error-font-uncut = lässt sich nicht in Zeichen von höchstens { $most }x{ $most } zerschneiden
    .remedy = `size` der Schrift angeben, etwa { "{" } 6, 13 { "}" }
error-font-line = ist keine Zeile einer BDF-Schrift von höchstens { $most }x{ $most }
    .remedy = die Schrift neu exportieren
error-font-empty = ist eine Schrift ohne Zeichen

## Errors: scripts

error-unknown-key = unbekannter Schlüssel `{ $key }`
error-and-key = { $keys } (und `{ $key }`)
error-missing = `{ $key }` fehlt
    .remedy = ergänzen
error-a-string = ein Text
error-a-boolean = true oder false
error-a-whole-number = eine ganze Zahl
error-a-function = eine Funktion
error-a-table = eine Tabelle
error-script-returns = das Skript liefert { $other }
    .remedy = am Ende `return { "{" } api = 1, name = "..." { "}" }` schreiben
error-other-api = das Skript ist für API { $api } geschrieben
    .remedy = dieses Pennant hat `api = { $ours }`
error-add-api = `api = { $ours }` ergänzen
error-name-empty = `name` ist leer
error-wrong-value = `{ $key }` ist { $value }
    .remedy = erwartet wird: { $expected }
error-not-a-choice = `{ $key }` kann nicht "{ $word }" sein
error-too-many-entries = `{ $key }` hat mehr als { $most } Einträge
error-not-a-list = `{ $key }` ist keine Liste
    .remedy = jeden Eintrag in eigene Klammern setzen: { "{" } { "{" } ... { "}" }, { "{" } ... { "}" } { "}" }
error-cell-read-only = `{ $key }` des Feldes lässt sich nicht setzen
    .remedy = mit `game:open` oder `game:flag` handeln und Notizen in `game.data` führen
error-a-method = eine Methode
error-without-colon = { $name } wurde ohne Doppelpunkt aufgerufen
    .remedy = vor dem Namen `:` statt `.` schreiben
error-argument-of = Argument { $number } von `{ $name }`
error-an-argument = ein Argument
error-argument-missing = { $which } fehlt oder ist nil
error-argument-range = { $which } liegt außerhalb des erlaubten Bereichs
error-argument-type = { $which } kann nicht vom Typ { $other } sein
error-pass-string = einen Text übergeben
error-pass-table = eine Tabelle übergeben
error-pass-number = eine ganze Zahl übergeben
error-withheld = `{ $name }` steht Skripten nicht zur Verfügung
    .remedy = darauf verzichten
error-require-misplaced = `require` geht nur, während ein Skript lädt
    .remedy = rufe es am Anfang der Datei auf, und halte das Ergebnis in einer lokalen Variablen
error-require-path = `{ $name }` ist ein Pfad und kein Name einer Bibliothek
    .remedy = lege die Datei in `scripts/lib`, und nenne sie ohne Ordner und ohne `.lua`
error-no-library = es gibt keine Bibliothek `{ $name }`
    .remedy = lege `{ $name }.lua` in `scripts/lib`
error-require-circle = die Bibliothek `{ $name }` lädt sich selbst, vielleicht über eine andere
    .remedy = verschiebe, was beide brauchen, in eine eigene Bibliothek
error-too-many-libraries = ein Skript darf höchstens { $most } Bibliotheken laden
error-not-plain = `{ $name }` enthält { $value }
    .remedy = speichere darin nur Zahlen, Texte, Wahrheitswerte und Tabellen daraus
error-plain-too-deep = `{ $name }` hat mehr als { $most } Ebenen von Tabellen, oder eine enthält sich selbst
    .remedy = mache es flacher
error-plain-too-large = `{ $name }` braucht mehr als { $most } KiB
    .remedy = speichere weniger darin
error-undefined = `{ $name }` ist nicht definiert
error-declare-it = die Schreibweise prüfen oder mit `local` deklarieren
error-random-misplaced = nur `place` und Hooks dürfen Zufallszahlen ziehen
    .remedy = für eine zufällige Zahl `one_of(...)` liefern
error-empty-range = es gibt keine Zahl von { $low } bis { $high }
error-endless = das Skript lief zu lange und wurde angehalten
    .remedy = nach einer Endlosschleife suchen oder weniger auf einmal tun
error-too-many-calls = das Skript ist zu aufwendig: es lief über { $calls } Aufrufe hinweg zu lange
    .remedy = ein kleineres Spielfeld wählen oder die Funktion weniger tun lassen
error-out-of-memory = das Skript braucht mehr als { $most } MiB Speicher
    .remedy = nach einer Tabelle oder einem Text suchen, der endlos wächst
error-wrong-return = `{ $name }` lieferte { $value }
    .remedy = erwartet wird: { $expected }
error-in-named = in `{ $name }`
error-at-top-level = auf der obersten Ebene
error-in-function = in einer Funktion
error-script-too-large = überschreitet die Grenze von 1 MiB
error-too-many-jumps = hat über { $most } von `{ $jumps }` und `::`
    .remedy = lange Listen von Fällen in eine Tabelle schreiben
error-no-member = { $object } hat kein `{ $name }`
error-nothing = nichts
error-an-object = ein Objekt
error-a-value = ein Wert vom Typ { $type_name }

## Errors: zips and folders

error-zip-locked = ist mit einem Passwort geschützt
    .remedy = ohne Passwort packen
error-zip-method = ist mit einem ungewöhnlichen Verfahren gepackt
    .remedy = mit dem üblichen Verfahren Deflate neu packen
error-zip-too-large = überschreitet die Grenze für Zips von { $files } Dateien oder { $mib } MiB entpackt
    .remedy = einige Dateien weglassen
error-zip-damaged = ist ein beschädigtes oder unvollständiges Zip
    .remedy = noch einmal herunterladen oder packen
error-zip-twin-names = enthält `{ $first }` und `{ $second }`, die als derselbe Name gelten
    .remedy = eines davon umbenennen und neu packen
error-zip-bad-name = enthält `{ $written }`, was kein Name für eine Datei in einem Zip ist
    .remedy = nur verwenden, wenn die Herkunft bekannt ist
error-dead-link = ist eine tote Verknüpfung
    .remedy = die Datei selbst an ihre Stelle legen
error-cannot-watch = geänderte Plugins werden nicht bemerkt: { $cause }
    .remedy = das Spiel neu starten, um sie zu sehen
error-storage-refused = dieser Browser lässt die Seite nichts speichern, daher bleiben Einstellungen, Zeiten und Spiele nur, bis sie geschlossen wird
    .remedy = der Website das Speichern erlauben, oder unter Spiel > Deine Dateien alles als Zip sichern
error-storage-full = der Speicher des Browsers für diese Seite ist voll, daher bleiben die letzten Änderungen nur, bis sie geschlossen wird
    .remedy = Platz schaffen, oder unter Spiel > Deine Dateien alles als Zip sichern
error-clipboard-refused = der Browser verwehrt dieser Seite die Zwischenablage
    .remedy = sie in den Einstellungen der Website erlauben, oder mit Strg+V einfügen
error-full-screen-refused = der Browser lässt diese Seite nicht den Bildschirm füllen
    .remedy = das Spiel über das Menü des Browsers installieren
browser-loading = Wird geladen…
browser-too-old = Dieser Browser kann Pennant nicht ausführen. Aktualisiere ihn, oder nimm einen anderen.
browser-unloaded = Pennant ließ sich nicht abrufen. Prüfe die Verbindung, und lade die Seite neu.
browser-crashed = Ein Fehler hat Pennant angehalten. Lade die Seite neu, um beim letzten Stand weiterzuspielen.
error-not-saved = ließ sich nicht speichern: { $error }
    .remedy = die Rechte des Ordners und den freien Platz prüfen

## Errors: keys, sounds and the window

error-not-a-command = `{ $action }` ist kein Befehl
error-key-first = die Taste zuerst nennen: "{ $key }" = "{ $action }"
error-not-a-key = `{ $typed }` ist keine Taste
    .remedy = benennen wie x, f7, "ctrl+x", space, enter, esc, left oder pageup
error-fault = ein Fehler in Pennant hat dies abgebrochen
    .remedy = das Spiel ist unversehrt; bitte den Fehler melden
error-main-thread = nur der Hauptthread kann ein Fenster öffnen
error-window-input = das Fenster meldet keine Eingaben
error-window-undrawable = das Fenster lässt sich nicht zeichnen: { $error }
error-window-unopened = das Fenster lässt sich nicht öffnen: { $error }
error-no-display = es gibt keine Anzeige für ein Fenster: { $error }
    .remedy = auf einem Desktop mit X11 oder XWayland starten, oder `pennant play` verwenden
error-display-input = die Anzeige meldet keine Eingaben: { $error }
error-sound-format = ist kein Klang in einem bekannten Format
    .remedy = als WAV, Ogg Vorbis, FLAC, MP3, M4A oder Psion WVE speichern
error-sound-rate = hat { $rate } Hz und überschreitet die Grenze von { $most }
    .remedy = die Abtastrate senken
error-sound-damaged = ist beschädigt, unvollständig oder ohne Ton
    .remedy = neu speichern
error-no-such-color = es gibt keine Farbe `{ $name }`

## Errors: compiling a rule

error-hex-wrap = ein Sechseckfeld von { $size } lässt sich nicht zum Ring schließen
    .remedy = eine gerade Höhe wählen
error-larger-board = ein größeres Spielfeld wählen
error-choose-up-to = 1 bis { $most } wählen
error-both = { $first }, und { $cause }
error-mine-count = ein Spielfeld von { error-cells } kann nicht { error-mines } haben
error-laws-too-large = die Gesetze sind zu groß für ein Spielfeld von { $size }
    .remedy = ein kleineres Spielfeld oder kleinere Formen wählen
error-too-many-decisions = die Funktion ist zu aufwendig: sie braucht über { $most } Entscheidungen
    .remedy = weniger Felder einzeln lesen oder `.mines` verwenden
error-calls = { $most } Aufrufe
error-decisions = { $most } Entscheidungen
error-group-members = { $most } Felder in einer Gruppe
error-with-reads = { $cause } (sie liest { error-cells } einzeln)
error-too-complex = die Funktion ist zu aufwendig zum Übersetzen: sie braucht über { $limit }
    .remedy = weniger Felder einzeln lesen, oder ein kleineres Spielfeld wählen, wenn sie Strahlen, `.x` oder `.y` liest
error-unsteady-function = die Funktion verhält sich bei denselben Feldern jedes Mal anders
    .remedy = zwischen Aufrufen nichts merken und keine Zufallszahlen ziehen
error-no-label = die Zahl hat keine Beschriftung, die sie zeigen könnte
    .remedy = `one_of` mindestens eine geben
error-label-ruled-out = die Beschriftung { $label } kam, nachdem `at_least` sie ausgeschlossen hatte
    .remedy = `at_least` weglassen
error-too-many-labels = die Zahl hat über { $most } verschiedene Beschriftungen
error-too-many-cells = das Spielfeld hat über { $most } Felder
error-too-many-ways = kann auf über { $most } Arten verlaufen
error-smaller-board = ein kleineres Spielfeld wählen
error-read-less =
    aufhören zu lesen, sobald die Zahl feststeht, beim Zählen `around:at_least(n)` aufrufen oder weniger Felder lesen
error-too-costly =
    `clue` ist zu aufwendig: es liest { error-cells } einzeln, bis zu { $distance } entfernt, und { $limit }
error-tiling-empty = die Parkettierung hat kein Feld auf einem Spielfeld von { $size }
    .remedy = für jedes Feld eine Liste von Ecken liefern
error-tiling-unequal = die Felder der Parkettierung sind zu ungleich oder zu weit verstreut
    .remedy = sie dicht beisammen und etwa gleich groß halten
error-tiling-too-intricate = die Parkettierung ist auf einem Spielfeld von { $size } zu verwickelt
    .remedy = ein kleineres Spielfeld wählen oder den Feldern weniger Ecken geben
error-cells-overlap = die Felder bei { $first } und { $second } überlappen sich
    .remedy = Umrisse nur an Kanten und Ecken zusammentreffen lassen
error-outline-crosses = kreuzt sich selbst
    .remedy = die Ecken der Reihe nach nennen
error-outline-flat = hat keine Fläche
    .remedy = mindestens drei Ecken angeben, die nicht auf einer Linie liegen
error-spread-not-far = nur eine Zahl, die weit liest, darf `spread` aufrufen
    .remedy = `reads_far = true` neben ihr `clue` setzen
error-spread-too-deep = über { $most } Aufrufe von `spread` laufen zugleich
    .remedy = einen vor dem nächsten enden lassen
error-reads-own-cell = eine Zahl kann ihr eigenes Feld nicht lesen
    .remedy = es als frei ansehen, denn nur ein freies Feld zeigt eine Zahl
error-reads-beyond = das Feld bei { $dx }, { $dy } darf diese Funktion nicht lesen
    .remedy = es in die Form aufnehmen oder der Zahl `reads_far = true` geben
error-shape-too-large = eine Form von { $members } Feldern ist zu groß für ein Spielfeld von { $size }
    .remedy = ein kleineres Spielfeld wählen
error-row = Zeile { $y }
error-column = Spalte { $x }
error-region = Gebiet { $number }
error-diagonal-right = die Diagonale nach rechts unten durch Spalte { $x } der obersten Zeile
error-diagonal-left = die Diagonale nach links unten durch Spalte { $x } der obersten Zeile
error-own-line = Linie { $number }
error-colored-region = das Gebiet in { $color }
error-dark = { $color } (dunkel)
error-red = Rot
error-orange = Orange
error-yellow = Gelb
error-green = Grün
error-teal = Petrol
error-cyan = Cyan
error-blue = Blau
error-indigo = Indigo
error-violet = Violett
error-purple = Lila
error-magenta = Magenta
error-pink = Rosa
error-brown = Braun
error-white = Weiß
error-gray = Grau
error-black = Schwarz
error-uncolored = Farblos
error-not-a-region-color = „{ $text }“ ist keine Farbe, die ein Gebiet haben kann
error-totals-overlap = über { $most } Summen betreffen dasselbe Feld
    .remedy = lass weniger von ihnen überlappen
error-line-too-long = eine Linie aus { $cells } Feldern könnte mehr Folgen haben, als eine Beschriftung zeigen kann
    .remedy = wähle ein Brett, dessen Linien höchstens { $most } Felder haben
error-runs-of-a-region = ein Gebiet hat keine Folgen, denn es ist keine Linie
    .remedy = lies stattdessen `.mines`, oder nimm `rows`, `columns` oder `diagonals`
error-not-a-total-label = `{ $word }` ist keine Beschriftung, die die Summe für { $place } zeigen kann
    .remedy = schreibe eine ihrer Beschriftungen ohne Leerzeichen, oder `.` für eine Summe, die nicht zu sehen ist
error-no-cell-to-color = es gibt kein Feld { $point }, das sich färben ließe
error-hexcells-version = dieses Level beginnt mit „{ $header }“, und nur Version 1 ist lesbar
error-hexcells-too-large = das Level hat über { $most } Zeilen oder Spalten
error-hexcells-slot = `{ $slot }` in Spalte { $column } ist kein Platz eines Hexcells-Levels
    .remedy = ein Platz ist `..`, oder eines von `o O x X | \ /`, gefolgt von einem von `. + c n`; lade das Level neu herunter
error-level-without-cells = das Level hat keine Felder
    .remedy = vielleicht ist es abgeschnitten; lade es neu herunter
error-level-too-large = das Level hat über { $most } Felder
error-too-many-groups = das Level hat über { $most } Linien und Farben
error-not-xml = das XML des Levels ist nicht lesbar: { $error }
    .remedy = vielleicht ist es abgeschnitten; lade es neu herunter
error-tag-missing = diesem `{ $parent }` fehlt `{ $tag }`
error-not-a-number-in-tag = `{ $word }` ist keine Zahl, die in `{ $tag }` stehen kann
error-not-a-position = `{ $tag }` braucht zwei Zahlen mit einem Komma dazwischen
error-odd-coordinates = die Ecken haben eine ungerade Anzahl von Zahlen, aber jede braucht zwei
error-cell-id-twice = zwei Felder haben die ID { $id }
error-no-such-cell-id = kein Feld hat die ID { $id }

## Errors: boards, positions and moves

error-not-a-board-cell = `{ $cell }` ist kein Feld
    .remedy =
        `*` ist eine Mine, `.` ein freies Feld, `o` ein offenes, `~` eines ohne Zahl, `-` beides, `!` eine sichtbare Mine, `x` und `+` diese beiden ohne ihre Zahl, `2` bis `9` eine weitere Minenart und `_` kein Feld
error-second-board = nach einer Leerzeile beginnt ein zweites Spielfeld
    .remedy = ein Spielfeld je Datei, ohne Leerzeile darin
error-code-altered = dieser Code ist unvollständig oder verändert
    .remedy = den ganzen Code noch einmal kopieren
error-link-altered = dieser Link ist abgeschnitten oder verändert
    .remedy = den ganzen Link noch einmal kopieren
error-page-file-missing = eine Datei von Pennants Seite ließ sich nicht laden
    .remedy = mit dem Netz verbinden und es noch einmal versuchen
error-link-too-long = dieser Link ist zu lang oder hat zu viele Skripte
    .remedy = um den Mod als Zip-Datei bitten
error-link-name = dieser Link nennt ein Skript `{ $name }`, was kein Name sein kann
    .remedy = den Autor bitten, das Skript umzubenennen
error-link-campaign = dieser Link braucht die Kampagne `{ $name }`, die nicht installiert ist
    .remedy = sie nach `scripts/campaigns` im eigenen Pennant-Ordner legen
error-link-library = die Regel bringt eine andere Bibliothek dieses Namens mit, daher wurde nichts installiert
    .remedy = die eigene umbenennen oder entfernen und die Regel noch einmal installieren
error-code-newer = dieser Code stammt von einem neueren Pennant
    .remedy = Pennant aktualisieren, um ihn zu spielen
error-code-other-rule = dieser Code entstand unter einer anderen Fassung der Regel `{ $rule }`
    .remedy = beim Absender nach dessen Regel fragen
error-message-row = diese Zeile hat { $found } Felder, die erste aber { $width }
    .remedy = die ganze Nachricht kopieren
error-message-rows = das Spielfeld hat { $height } Zeilen, der Text aber { $found }
    .remedy = jede seiner Nachrichten einmal kopieren
error-mbf-half-pair = dieses MBF-Spielfeld endet mit einem halben Ziffernpaar
    .remedy = eine vollständige Kopie besorgen
error-mbf-cut-short = dieses MBF-Spielfeld ist unvollständig
    .remedy = eine vollständige Kopie besorgen
error-mbf-length = dieses MBF-Spielfeld hat { $found } Bytes, braucht aber ({ error-mines }) { $needed }
    .remedy = eine vollständige Kopie besorgen
error-mbf-mine-outside = dieses MBF-Spielfeld hat eine Mine bei { $point }, außerhalb von { $size }
    .remedy = eine vollständige Kopie besorgen
error-mbf-mine-twice = dieses MBF-Spielfeld hat zwei Minen bei { $point }
    .remedy = eine vollständige Kopie besorgen
error-no-board-here = hier steht kein Spielfeld
    .remedy =
        Pennant liest Zeilen aus Sternen und Punkten, eigene Codes, IDs und Links aus Tathams Mines, Adressen von puzz.link, Discord-Spoiler, Level aus Hexcells und Tametsi und MBF als Datei oder hexadezimal
error-cell-left-out = das Spielfeld nutzt { $point }, das die Regel auslässt
    .remedy = die Regel wählen, für die das Spielfeld gemacht ist
error-clue-wrong = die Zahl bei { $point } ist { $stated }, ihre Minen ergeben aber { $right }
    .remedy = alle Zeilen kopieren und unter der passenden Regel spielen
error-kind-lacking = die Mine bei { $point } ist von einer Art, die die Regel nicht hat: sie kennt { error-kinds }
    .remedy = dort `*` schreiben oder eine Regel mit `mine_kinds` wählen, etwa `double`
error-total-wrong = die Summe von { $place } ist { $stated }, ihre Minen ergeben aber { $right }
    .remedy = berichtigen oder die Summenzeilen entfernen
error-several-answers = diese Stellung hat mehr als eine Lösung: offen bleiben { error-cells }, zuerst bei { $first }
    .remedy = `pennant solve` zeigt, was sich beweisen lässt
error-maybe-several-answers =
    diese Stellung hat keine gesicherte einzige Lösung: offen bleiben { error-cells }, zuerst bei { $first }
    .remedy = `pennant solve` zeigt, was sich beweisen lässt
error-id-without-layout = diese Mines-ID enthält keine Minenverteilung
    .remedy = in Mines ein Feld öffnen und dann die ganze ID unter Game, Specific kopieren
error-id-without-click = diese Mines-ID hat keinen ersten Klick auf dem Spielfeld
    .remedy = in Mines ein Feld öffnen und dann die ganze ID unter Game, Specific kopieren
error-id-length = diese Mines-ID hat { $found } Ziffern, { $size } braucht aber { $needed }
    .remedy = in Mines ein Feld öffnen und dann die ganze ID unter Game, Specific kopieren
error-id-not-hex = diese Mines-ID hat eine Ziffer, die nicht hexadezimal ist
    .remedy = in Mines ein Feld öffnen und dann die ganze ID unter Game, Specific kopieren
error-id-click-on-mine = diese Mines-ID ist beschädigt: der erste Klick ist nicht frei von Minen
    .remedy = in Mines ein Feld öffnen und dann die ganze ID unter Game, Specific kopieren
error-id-mine-count = diese Mines-ID ist beschädigt: die Minenzahl stimmt nicht
    .remedy = in Mines ein Feld öffnen und dann die ganze ID unter Game, Specific kopieren
error-mine-on-safe-cell = legt eine Mine auf { $point }, das frei bleiben muss
error-place-breaks-law = verletzt das Gesetz "{ $law }"
error-breaks-law = das Spielfeld verletzt das Gesetz "{ $law }"
    .remedy = die Minen versetzen oder eine andere Regel wählen
error-allow-edges = eine andere Minenzahl wählen oder Minen in Ecken und an Rändern erlauben
error-mines-do-not-fit = { error-mines } passen nicht in die für Minen übrigen { error-cells }
    .remedy = weniger Minen wählen
error-place-at-fault = `place` der Regel { $fault }
    .remedy = berichtigen oder eine andere Größe oder Minenzahl wählen
error-no-lawful-layout = für { error-mines } auf { $size } fand sich keine Verteilung nach dem Gesetz "{ $law }"
    .remedy = eine andere Größe oder Minenzahl wählen
error-no-fair-board = auf { $size } fand sich für { error-mines } kein Spielfeld ohne Raten
    .remedy = die zufällige Verteilung, ein kleineres Spielfeld oder weniger Minen wählen
error-no-start-cell = das Spielfeld hat kein Feld bei { $point }
    .remedy = auf einem anderen Feld beginnen
error-puzzle-too-large = ein Rätsel hat höchstens { $most } Felder
    .remedy = ein kleineres Spielfeld oder die Verteilung ohne Raten wählen
error-no-puzzle = auf diesem Spielfeld fand sich kein Rätsel, bei dem etwas zu beweisen bleibt
    .remedy = eine andere Größe oder Minenzahl wählen, oder eine Regel, deren Zahlen mehr verraten
error-not-a-measure = `{ $typed }` ist kein Messwert
error-sweep-with-cell = `sweep` nimmt kein Feld
    .remedy = allein in seine Zeile schreiben
error-not-a-move = `{ $word }` ist kein Zug
error-not-an-id = `{ $text }` kann keine Taste und keinen Knopf benennen
    .remedy = nimm 1 bis { $most } Bytes einfachen Text
error-not-seconds = `{ $seconds }` ist keine Sekundenzahl
    .remedy = etwa so schreiben: `wait 1.25`, von 0 bis 1e12
error-not-a-pencil = `{ $color }` ist keine Farbe eines Stifts
error-not-set-by-move = `{ $key }` lässt sich nicht durch einen Zug setzen
error-not-true-or-false = `{ $value }` ist weder true noch false
    .remedy = etwa so schreiben: `set { $key }=true`
error-not-a-place = `{ $text }` ist kein Ort
    .remedy = in Feldern angeben, etwa `point 3.5,4.25`
error-not-a-cell = `{ $text }` ist kein Feld
    .remedy = Spalte und Zeile angeben, etwa 3,4
error-board-size = ein Spielfeld kann nicht { $width }x{ $height } groß sein
    .remedy = eine Größe von 2x2 bis 1000x1000 wählen
error-not-a-size = `{ $text }` ist keine Größe
    .remedy = etwa so schreiben: 30x16, von 2x2 bis 1000x1000
error-address-without-size = diese Adresse von puzz.link nennt keine Größe
    .remedy = die ganze Adresse noch einmal kopieren
error-address-too-long = diese Adresse von puzz.link hat mehr Felder, als in { $size } passen
    .remedy = die ganze Adresse noch einmal kopieren
error-address-clue = diese Adresse von puzz.link hat eine Zahl über 8
    .remedy = die ganze Adresse noch einmal kopieren
error-address-cell = diese Adresse von puzz.link hat ein `{ $character }` unter den Feldern
    .remedy = die ganze Adresse noch einmal kopieren
error-address-cut-short = diese Adresse von puzz.link ist unvollständig
    .remedy = die ganze Adresse noch einmal kopieren
error-stray-totals = einige Summen gehören zu keinem Spielfeld
    .remedy = direkt über oder unter die Zeilen setzen, ohne Leerzeile
error-board-too-large = das Spielfeld überschreitet die Grenze von 1000x1000
error-uneven-row = diese Zeile hat { $found } Felder, die erste aber { $width }
    .remedy = die Zeilen gleich lang machen, mit `_` für fehlende Felder
error-totals-twice = die Summen ({ $heading }) stehen doppelt da
    .remedy = eine Zeile davon behalten
error-kinds-sum = die Minenarten ergeben zusammen nicht { error-mines }
    .remedy = die Anzahl jeder Art angeben
error-no-such-totals = diese Regel hat keine solchen Summen ({ $heading })
    .remedy = eine Regel mit Summen wählen oder die Zeile entfernen
error-totals-count = die Zeile hat { error-totals }, aber `{ $heading }` braucht { $wanted }
    .remedy = mit Leerzeichen trennen, und `.` für eine verborgene Summe schreiben
error-not-a-mine-count = `{ $word }` ist keine Minenzahl
    .remedy = eine ganze Zahl schreiben, oder `.` für eine verborgene Summe
error-seen-left-out = `{ $text }` bei { $point } steht auf einem Feld, das die Regel auslässt
    .remedy = dort `_` schreiben
error-no-tag = `{ $text }` bei { $point } hat kein Kürzel
    .remedy = das Kürzel nach einem Doppelpunkt schreiben, etwa `2:K`
error-not-a-label = `{ $text }` bei { $point } ist keine Beschriftung dieser Regel
    .remedy = die Regel prüfen; `.` für ein verdecktes Feld und `F` für eine Flagge schreiben
error-clue-at = die Zahl bei { $points }
error-clues-at = die Zahlen bei { $points }
error-many-clues-at = die Zahlen bei { $points } (und { $more } weitere)
error-total-of = die Summe von { $place }
error-more = { $more } weitere
error-the-law = das Gesetz "{ $law }"
error-total-by-kind = eine Minenzahl von { $mines }, Art für Art
error-mine-total = eine Minenzahl von { $mines }
error-and = { $first } und { $second }
error-or = { $first } oder { $second }
error-impossible = die Stellung ist unmöglich: keine Minenverteilung erfüllt { $facts }
    .remedy = die Zahlen, die Regel und die Minenzahl prüfen

## Errors: rules

error-clues-without-tag = zwei Arten von Zahlen haben kein `tag`
error-clues-same-tag = zwei Arten von Zahlen haben das Kürzel "{ $mark }"
error-not-a-tag = "{ $mark }" kann kein Kürzel sein
    .remedy = ein oder zwei Zeichen verwenden, ohne Leerzeichen und Doppelpunkt
error-own-tag = jeder ein eigenes Kürzel geben
error-clues-empty = `clues` ist leer
    .remedy = die Arten von Zahlen aufzählen, oder den Schlüssel weglassen
error-below-floor = `clue` lieferte { $number } nach `at_least({ $floor })`
    .remedy = nicht mehr versprechen, als sicher ist
error-does-not-rise = `clue` hält das Versprechen von `rises_with` nicht
    .remedy = nur Zahlen ab 0 liefern, die ein weiteres solches Feld nie senkt, oder den Schlüssel weglassen
error-at-least-misplaced = nur `clue` darf `at_least` aufrufen
error-does-not-fit = { $name } ist nicht spielbar auf { $size } ({ error-mines })
error-true-or-reason = true, oder der Grund als Text
error-because = { $refusal }: { $why }
error-another-board = ein anderes Spielfeld oder eine Stufe der Regel wählen
error-own-clues = jede bringt eigene Arten von Zahlen mit
error-both-set = beide setzen `{ $key }`
error-mix-them = mit einem Komma mischen, etwa `{ $first },{ $second }`
error-leave-one-out = eine davon weglassen
error-mixed-tag = zwei der gemischten Regeln haben das Kürzel "{ $mark }"
    .remedy = eine weglassen
error-cannot-combine = `{ $first }` und `{ $second }` lassen sich nicht kombinieren: { $reason }
error-dyes-differ = `{ $first }` und `{ $second }` lassen sich nicht mischen: ihre Färbungen unterscheiden sich
    .remedy = eine davon weglassen
error-the-game = das Spiel
error-the-cell = das Feld
error-second-spent = `on.{ $hook }` hat alles verbraucht, was ihm in einem Spiel zusteht
    .remedy = tu in jeder Sekunde weniger, und mehr in den anderen Hooks
error-too-many-timers = mehr als { $most } Timer warten
    .remedy = lass einen Timer den nächsten stellen
error-too-many-odds = ein Hook hat die Chancen mehr als { $most }-mal berechnen lassen
    .remedy = lies alle nötigen Chancen, bevor du das Spielfeld änderst, oder mach in einem Timer weiter
error-too-much-shown = `game:show` bedeckt mehr als { $most } Felder
error-too-many-boards = ein Lauf kann nicht mehr als { $most } Spielfelder haben
    .remedy = beende ihn mit `game:win`
error-boards-without-end = `game:next` wird für ein Spielfeld nach dem anderen aufgerufen, ohne Zug dazwischen
    .remedy = rufe es in `on.ready` nur unter einer Bedingung auf
error-no-choices = eine Karte hat keine Antworten, also könnte das Spiel nie weitergehen
    .remedy = gib `game:ask` mindestens eine
error-no-such-kind = { $kind } ist keine Art von Mine
    .remedy = gib den Namen einer Art an, ihre Nummer von 1 bis { $kinds }, oder nil
error-saved-damaged = was `{ $rule }` gespeichert hat, ist nicht lesbar
    .remedy = entferne seine Zeile aus `saved.toml`
error-not-for-rules = eine Regel kann `{ $key }` nicht setzen
    .remedy = nimm `deal`, `difficulty` oder eine Einstellung von den Seiten Steuerung und Spielfeld
error-keys-not-a-list = `keys` ist keine Liste
    .remedy = schreibe es wie { "{" } "left", "right" { "}" }
error-autoplay-scripted = Pennant kann { $name } nicht spielen, weil dort Skripte das Spiel führen
    .remedy = gib `pennant play` eine Datei mit Zügen
error-a-sentence = ein Satz
error-a-setting = ein Text, eine Zahl, true oder false
error-a-number = eine Zahl
error-an-id = ein Text oder eine ganze Zahl
error-a-hud-item = ein Text, oder eine Tabelle mit `sprite`, `bar` oder `button`
error-loses-at-once = `on.{ $hook }` verliert jedes Spiel sofort
    .remedy = `game:lose` nur aufrufen und eine Mine nur öffnen, wenn der Spieler es verdient hat
error-spare-misplaced = nur `on.mine` darf `game:spare` aufrufen
error-a-short-label = ein bis { $most } Zeichen, ohne Leerzeichen und ohne . F ? * ! X _ #
error-a-short-list = eine Liste von höchstens { $most } ganzen Zahlen
error-a-label = eine ganze Zahl, ein kurzer Text, eine Liste ganzer Zahlen, oder `one_of` davon
error-relabel-too-many = `relabel` liefert über { $most } verschiedene Beschriftungen
error-law-nowhere = das Gesetz sagt nicht, wo es gilt
    .remedy = `every`, `around`, `connected` oder `board` angeben
error-stray-key = `{ $stray }` passt nicht zu `{ $form }`
    .remedy = entfernen oder zu einem eigenen Gesetz machen
error-above-zero = eine ganze Zahl über 0
error-no-safe-cell = { $mines } Minen lassen auf { $size } kein Feld frei
    .remedy = weniger nehmen
error-place-no-cell = `place` legte eine Mine auf { $point }, wo kein Feld ist
    .remedy = zuerst `board:has(x, y)` fragen
error-place-twice = `place` legte zweimal eine Mine auf { $point }
    .remedy = jedes Feld nur einmal liefern
error-pairs-or-false = eine Liste von Paaren `{ "{" } x, y { "}" }`, oder false
error-place-count = `place` lieferte { error-mines } statt { $wanted }
    .remedy = so viele liefern, wie `board.mines` angibt
error-place-not-a-pair = `place` lieferte { $pair } als Mine
    .remedy = jede als zwei ganze Zahlen angeben, `{ "{" } x, y { "}" }`
error-law-too-slow = es fand sich nicht rechtzeitig eine Verteilung nach dem Gesetz "{ $law }"
    .remedy = seine Funktion beschleunigen oder ein `place` ergänzen
error-a-few-words = ein paar Worte als Text, oder nil
error-kind-unnamed = diese Minenart hat keinen eigenen Namen
    .remedy = ihr einen geben
error-a-weight = eine ganze Zahl von -{ $most } bis { $most }
error-a-share = eine Zahl von 0 bis 1
error-mine-kinds-empty = `mine_kinds` ist leer
    .remedy = die Arten von Minen aufzählen, oder den Schlüssel weglassen
error-shares-sum = die Anteile der Arten nach der ersten ergeben mehr als 1
    .remedy = sie verkleinern
error-a-kind-count = eine ganze Zahl von 0 bis 999999
error-kind-without-amount = diese Art von Mine hat weder `share` noch `count`
    .remedy = gib ihr eines davon
error-count-and-share = diese Art von Mine hat sowohl `count` als auch `share`
    .remedy = lass eines davon weg
error-too-many-rules = { $count } Regeln lassen sich nicht kombinieren
    .remedy = 1 bis { $most } wählen
error-a-group = eine Gruppe von Feldern
error-a-board = ein Spielfeld
error-member-read-only = { $object } lässt `{ $name }` nicht setzen
    .remedy = eine lokale Variable verwenden, in einem Hook `game.data`
error-keep-safe-misplaced = nur `place` darf `board:keep_safe` aufrufen
error-mine-misplaced = nur ein Gesetz mit `board` darf `board:mine` aufrufen
error-kind-misplaced = nur ein Gesetz mit `board` darf `board:kind` aufrufen
error-a-shape = `shape`, `radius(n)`, `sides()`, `rays()` oder eine Liste von bis zu 4.096 Abständen aus je zwei ganzen Zahlen bis 10.000
error-a-centered-shape = { error-a-shape }; eine Form braucht ihr `@`
error-a-placement = `shape`, eine Liste von Abständen, `lines(n)`, `rows()`, `columns()` oder `diagonals()`
error-shape-count = `{ $name }` kann nicht { $count } sein
    .remedy = 1 bis { $most } wählen
error-shape-without-center = die Form von `{ $key }` hat kein `@`
    .remedy = eines dorthin setzen, wo das Feld selbst liegt
error-too-many-shapes = `neighbors` liefert über { $most } verschiedene Formen
    .remedy = ein kleineres Spielfeld wählen
error-shape-row = Zeile { $row } der Form hat eine andere Länge
    .remedy = die Zeilen mit `.` auffüllen
error-shape-empty = die Form ist leer
    .remedy = ihre Felder mit `#` markieren
error-shape-side = die Form überschreitet die Grenze von { $side }x{ $side }
error-second-center = die Form hat ein zweites `@`
    .remedy = eines behalten
error-shape-mark = die Form enthält ein `{ $mark }`
    .remedy = `#` für ein Mitglied, `@` für das Feld selbst und `.` für den Rest verwenden
error-a-tiling = "square", "hex" oder eine Funktion
error-corners-or-nil = eine Liste von Ecken, oder nil
error-cell-at = das Feld bei { $at } { $cause }
error-repeating-width = eine Breite wählen, nach der sich das Muster wiederholt
error-repeating-height = eine Höhe wählen, nach der sich das Muster wiederholt
error-a-wrap = true, false, "x" oder "y"
error-polygons-too-many = ein Spielfeld aus Vielecken kann nicht { $size } groß sein
    .remedy = höchstens { $most } Felder wählen, etwa 256x256
error-tiling-wrap = diese Parkettierung lässt sich auf { $size } nicht zum Ring schließen
error-tile-past-edge = `tiling` über den Rand hinaus fortsetzen und auch { $beyond } liefern
error-corner-count = hat { error-corners }
    .remedy = 3 bis { $most } angeben, jede als `{ "{" } px, py { "}" }`
error-not-a-corner = hat { $value } als Ecke { $place }
    .remedy = jede Ecke als zwei endliche Zahlen angeben, `{ "{" } px, py { "}" }`
error-a-divider = `rows()`, `columns()`, `diagonals()` oder `regions(function(x, y) ... end)`
error-a-region = die ganze Zahl des Gebiets oder der Name seiner Farbe, oder nil für kein Gebiet
error-list-totals = eine Liste daraus machen, etwa `totals = { "{" } rows(), columns() { "}" }`
error-too-many-totals = `totals` hat mehr als { $most } Einträge

## Errors: themes

error-three-levels = Rot, Grün und Blau, jeweils von 0 bis 255
error-seconds = eine Sekundenzahl
error-a-number-up-to = eine Zahl von 0 bis { $most }
error-a-color = eine Farbe wie "#ffb000"
error-is-a-path = `{ $key }` ist ein Pfad
    .remedy = einen Namen angeben, den `pennant list` zeigt
error-a-size = eine Breite und eine Höhe, etwa { "{" } 6, 13 { "}" }
error-a-whole-up-to = eine ganze Zahl von 0 bis { $most }
error-method-without-colon = `{ $name }` wurde ohne Doppelpunkt aufgerufen
error-wrong-arguments = `{ $name }` bekam falsche Argumente
error-no-frames-to-loop = `{ $name }` hat keine Einzelbilder für eine Schleife
    .remedy = { $name }.1.png, { $name }.2.png und so weiter ergänzen, oder ein animiertes GIF daraus machen
error-no-such-sprite = der Satz des Themas hat kein Sprite `{ $sprite }`
error-add-sprite = den Namen prüfen oder das Bild in den Satz legen
error-call-it-as = so aufrufen: `screen:{ $name }({ $parameters })`
error-draws-too-much = der Effekt zeichnet zu viel in einem Bild
    .remedy = weniger oder kleinere Formen zeichnen
error-a-sprite = der Name eines Sprites, oder nil für die übliche Kachel
error-a-tint = eine Farbe wie "#ffb000" als Tönung
error-too-many-glances = `tile` betrachtet mehr als { $most } Felder

## Errors: campaigns

error-campaign-too-large = hat zu viele Schlüssel, Werte und Kommentare
    .remedy = in mehrere Kampagnen aufteilen
error-begin-levels = jedes Level mit `[[levels]]` beginnen
error-level-count = hat { $count } Level
    .remedy = 1 bis { $most } angeben, jedes mit `[[levels]]` am Anfang
error-collection-too-large = enthält mehr als { $most } Level
    .remedy = auf mehrere Ordner verteilen
error-collection-empty = enthält kein Level von Hexcells oder Tametsi
    .remedy = Dateien mit der Endung `.hexcells` oder `.puz` hineinlegen
error-not-a-level-file = ist kein Level von Hexcells oder Tametsi
    .remedy = die Datei neu herunterladen oder aus dem Ordner nehmen
error-campaign-key = `{ $key }` ist nicht bekannt
error-not-text = `{ $key }` ist kein Text
    .remedy = in Anführungszeichen setzen
error-campaign-switch = `{ $key }` ist weder wahr noch falsch
    .remedy = `true` oder `false` schreiben, ohne Anführungszeichen
error-not-points = `points` ist keine Liste von Zellen
    .remedy = für jede Spalte und Zeile angeben, wie in `points = [[0, 0], [2, 1]]`
error-stray-point = `points` nennt [{ $x }, { $y }], wo das Spielfeld keine Zelle hat
    .remedy = erst die Spalte, dann die Zeile angeben, beide ab 0 von links oben gezählt
error-campaign-theme = ihr Thema `{ $name }` ist nicht installiert
    .remedy = es installieren oder eines nennen, das `pennant list` zeigt
error-campaign-changed = hat sich seit dem Öffnen dieser Liste geändert und bleibt, wie sie ist
    .remedy = die Liste neu öffnen
error-text-too-long = `{ $key }` hat { $length } Zeichen
    .remedy = auf { $longest } kürzen
error-level-without-board = hat kein Spielfeld
    .remedy = `board` oder `code` ergänzen
error-board-and-code = hat sowohl `board` als auch `code`
    .remedy = eines davon behalten
error-code-for-rule = der Code gehört zur Regel `{ $coded }`
    .remedy = `rule` weglassen
error-guesses = `guesses` kann nicht `{ $typed }` sein
error-in-level = Level { $number } "{ $name }": { $cause }
error-campaign-full = diese Kampagne ist voll
    .remedy = in eine andere speichern
error-no-such-level = "{ $title }" hat kein Level `{ $typed }`
    .remedy = es gibt { error-levels }, also einen Namen oder eine Zahl von 1 bis { $count } angeben
error-no-board = hat kein Spielfeld
error-editor-too-large = der Editor nimmt kein Spielfeld über { $most }x{ $most }
error-editor-own-cells = dieses Level hat einen eigenen Umriss, dessen Größe sich nicht ändern lässt
    .remedy = behalte die Größe, oder beginne ein neues, leeres Level
error-editor-design = Umriss oder Farben des Levels passen nicht zu seinen Zeilen
error-level-changed = das Level "{ $name }" in der Datei ist nicht das, das geöffnet wurde
    .remedy = einen anderen Namen wählen, um beide zu behalten
error-level-exists = diese Kampagne hat schon ein Level "{ $name }"
    .remedy = einen anderen Namen wählen

## Errors: graphics sets and sound packs

error-help-too-long = der Hilfetext ist zu lang ({ $length } Zeichen) und wurde gekürzt
    .remedy = auf { $most } kürzen
error-set-too-large = der Satz überschreitet die Grenze von 4096 Bildern oder 32 Millionen Pixeln
error-too-many-tiles = [tiles] hat mehr als { $most } Einträge
error-no-pictures = hat keine Bilder
    .remedy = die Kacheln oder einen Bogen hineinlegen
error-too-few-tiles = zu wenige Kacheln haben ein Bild
    .remedy = mindestens die für das verdeckte Feld und die Flagge anklicken
error-mend-set = set.toml berichtigen oder löschen
error-no-tiles-in-sheet = hat { $width }x{ $height } Pixel, und es wurden keine Kacheln darin gefunden
    .remedy =
        einen Bogen nach graphics/ legen und mit dem Import in der Galerie zerschneiden; einzelne Kacheln gehören zusammen in einen Ordner
error-imported-not-boolean = `imported` muss true oder false sein
error-add-tiles =
    { $tile }.png und so weiter ergänzen, oder die Bilder mit dem Import in der Galerie oder unter [tiles] in set.toml wählen
error-tile-in-doubt = die Kachel { $tile } ist unklar: in Frage kommt { $files }
error-plain-tiles = schlichte Kacheln ersetzen die fehlenden: { $missing }
error-text-not-drawn = hat Text mit `{ $sign }`, der nicht gezeichnet wird
    .remedy = den Text in Pfade umwandeln
error-not-tiles = diese Bilder sind nicht als Kacheln benannt: { $listed }
error-tiles-missing = es fehlen Kacheln: { $missing }
error-choose-with-import = mit dem Import in der Galerie wählen
error-tile-part = `{ $tile }` { $fault }
    .remedy =
        { "{" } file = "sheet.png", at = [0, 16], size = [16, 16] { "}" } oder { "{" } file = "theme.svg", id = "flag" { "}" } schreiben
error-part-key = hat den unbekannten Schlüssel `{ $key }`
error-part-pair = braucht zwei ganze Zahlen von { $least } bis { $most } als `{ $name }`
error-part-empty-id = hat eine leere `id`
error-part-without-size = hat `at`, aber kein `size`
error-part-id-and-area = kann `id` nicht zusammen mit `at` oder `size` haben
error-part-without-file = hat kein `file`
error-write-manifest = jede Zeile so schreiben: key = "text"
error-sounds-not-table = `sounds` muss eine Tabelle sein
    .remedy = [sounds] in eine eigene Zeile setzen
error-frame-time = `frame_ms` muss eine ganze Zahl von 1 bis 10000 sein
error-tiles-not-table = `tiles` muss eine Tabelle sein
    .remedy = [tiles] in eine eigene Zeile setzen
error-must-be-text = `{ $key }` muss Text sein
    .remedy = in Anführungszeichen setzen
error-sound-too-long = ist länger als 10 Minuten
    .remedy = kürzen
error-pack-not-folder = ist kein Ordner
    .remedy = ein Klangpaket ist ein Ordner mit Klängen
error-inherits-itself = `{ $id }` würde von sich selbst erben
    .remedy = `inherits` aus einem der Pakete entfernen
error-no-pack-to-inherit = es gibt kein Paket `{ $id }`, von dem sich erben ließe
error-not-a-game-sound = das Spiel hat keinen Klang `{ $sound }`
error-not-in-pack = das Paket hat keine Datei `{ $name }`
    .remedy = in den Ordner des Pakets legen
error-in-sprite = das Sprite `{ $name }` { $cause }
error-outside-set = `{ $name }` liegt außerhalb des Ordners
    .remedy = in den Ordner kopieren
error-not-in-set = der Satz hat keine Datei und kein Sprite `{ $name }`
error-ending-not-read = wird übergangen: Dateien auf .{ $ending } werden nicht gelesen
    .remedy = als PNG exportieren
error-in-font = `{ $name }` { $cause }
error-border-too-wide = ein Bild von { $width }x{ $height } hat keinen Platz für einen Rand von { $border }
    .remedy = den Rand schmaler als jede halbe Seite machen
error-set-lacks = dem Satz fehlt `{ $name }`

## Errors: plugins and translations

error-message-too-long = die Meldung überschreitet die Grenze von { $most } Bytes
    .remedy = kürzen
error-message-too-deep = die Meldung verschachtelt die Klammern tiefer als { $most }
    .remedy = vereinfachen
error-broken-escape = `\u` braucht vier Hexadezimalziffern und `\U` sechs
    .remedy = das Zeichen selbst eingeben
error-fraction-digits = `{ $option }` überschreitet die Grenze von { $most }
    .remedy = verkleinern
error-outside = { $error }
error-at-line = Zeile { $line }: { $cause }
error-shown-too-long = der Text oder eine seiner Zahlen ist zu lang
error-shown-in-english = `{ $key }` wird auf Englisch gezeigt: { $cause }
error-not-messages = lässt sich nicht als Meldungen lesen
error-write-messages = jede Meldung als `key = text` schreiben
error-kind-set = Grafiksatz
error-kind-pack = Klangpaket
error-kind-rule = Regel
error-kind-theme = Thema
error-kind-profile = Profil
error-kind-language = Sprache
error-kind-campaign = Kampagne
error-name-a-rule = eine Regel nennen oder mehrere verbinden, etwa `knight+liar` oder `knight,liar`
error-not-of-kind = ist nicht von der Art { $kind }
error-no-such-plugin = nicht gefunden: { $kind } `{ $name }`
error-plugin-name = `{ $name }` ist kein Name für ein Plugin
    .remedy =
        bis zu { $most } Buchstaben, Ziffern, Leerzeichen, Binde- und Unterstriche verwenden, zuerst einen Buchstaben oder eine Ziffer
error-mod-empty = enthält kein Plugin
    .remedy = jedes in seinen Ordner legen, etwa scripts/rules, wie `pennant pack` es tut
error-no-such-music = es gibt keine Musik `{ $name }`
    .remedy = eine Klangdatei im Paket oder Satz des Themas nennen, oder ein Paket mit Musik

## Errors: the game

error-editor-size = der Editor kann diese Größe nicht bearbeiten
    .remedy = 2 bis { $most } angeben
error-nothing-chosen = nichts ist gewählt
    .remedy = einen Namen anklicken oder tippen
error-check-permissions = die Rechte prüfen
error-none-unfinished = kein Spiel ist unbeendet
error-campaign-not-own = die Kampagne `{ $title }` ist keine eigene
    .remedy = einen anderen Namen wählen
error-rule-not-installed = dieses Spielfeld braucht die Regel `{ $missing }`, die nicht installiert ist
    .remedy = ihr Skript nach `scripts/rules` im eigenen Pennant-Ordner legen
error-cannot-open = lässt sich nicht öffnen: { $error }
    .remedy = in einem Dateimanager öffnen
error-game-open-already = dieses Spiel ist schon geöffnet
    .remedy = kehre mit Zurücknehmen zu ihm zurück, oder schließe das andere Fenster

## Errors: the command line

error-no-gif = lässt sich nicht zu einem GIF machen: { $error }
error-and-more = { $points } und { $more } weiteren
error-nothing-open = verlangt Raten, da zu Beginn kein Feld offen ist
    .remedy = mehr Felder mit `o` öffnen, oder das Level im Editor fair machen lassen
error-sticks = verlangt Raten: es stockt bei { $sticks }
    .remedy = mehr Felder mit `o` öffnen, oder das Level im Editor fair machen lassen
error-may-stick = verlangt vielleicht Raten: der Löser gab bei { $sticks } auf
    .remedy = mehr Felder mit `o` öffnen, oder das Level im Editor fair machen lassen
error-some-failed = { $failed } von { $checked } haben die Prüfung nicht bestanden
error-check-failed = die Prüfung schlug fehl, daher { $outcome }
error-no-contact-sheet = nur ein Grafiksatz hat einen Kontaktbogen
    .remedy = --sheet weglassen
error-no-messages = hat keine der Meldungen des Spiels
    .remedy = mit `pennant new language NAME` beginnen
error-at-level = bei der Stufe { $title }: { $cause }
error-at-puzzle-level = bei der Rätselstufe { $title }: { $cause }
error-no-such-sound = kein Klangpaket hat `{ $sound }`
    .remedy = eine Datei dieses Namens in ein Paket legen, oder einen Klang des Spiels spielen
error-pack-without-sounds = das Paket hat keinen Klang
    .remedy = Dateien wie bomb.wav hinzufügen
error-neither-file-nor-plugin = ist weder eine Datei noch ein installiertes Plugin
error-other-kind = ist kein Plugin dieser Art
error-no-plugin = enthält kein Plugin
error-not-plugin-or-sample = ist weder ein Plugin noch ein Klang
error-see-list = `pennant list` zeigt die Plugins und ihre Ordner
error-bare-manifest = hat nur die Schlüssel des Manifests eines Satzes oder Pakets
    .remedy = set.toml oder pack.toml nennen, oder `--kind profile` angeben
error-a-png = ein PNG-Bild
error-a-gif = eine GIF-Animation
error-a-zip = ein Zip-Archiv
error-an-evf = eine EVF-Aufzeichnung
error-a-rawvf = eine RAWVF-Aufzeichnung
error-other-format = ist nicht { $format } und bleibt daher unverändert
    .remedy = einen anderen Namen wählen, oder jene Datei zuerst entfernen
error-not-a-file = ist ein Ordner oder sonst etwas, das keine Datei ist
    .remedy = eine Datei nennen
error-is-an-input = ist eine Eingabe dieses Befehls und ginge verloren
    .remedy = einen anderen Namen wählen
error-file-read-only = ist schreibgeschützt
    .remedy = einen anderen Namen wählen
error-exists-unforced = gibt es schon
    .remedy = einen anderen Namen wählen, oder mit --force ersetzen
error-picture-on-output = ein Bild kann sich die Standardausgabe nicht mit den Ergebnissen teilen
    .remedy = einen Dateinamen dafür angeben
error-destination-unwritable = ist nicht schreibbar: { $error }
    .remedy = einen anderen Ort wählen
error-unknown-ending = die Endung nennt kein Format
    .remedy = auf .evf, .rawvf oder .gif enden lassen
error-start-on-mine = dieses Spielfeld hat bei { $point } eine Mine
    .remedy = auf einem sicheren Feld beginnen
error-start-off-board = dieses Spielfeld von { $size } hat kein Feld bei { $point }
    .remedy = bei `--start` Spalte und Zeile angeben, von 0 an gezählt
error-nothing-installed = wurde nichts installiert
error-does-not-exist = gibt es nicht
    .remedy = den Pfad prüfen
error-not-whole-plugin = ist nicht ein ganzes Plugin
    .remedy = ein Zip-Archiv, ein Skript oder den Ordner eines Satzes oder Pakets nennen
error-no-built-in = nicht eingebaut: { $kind } `{ $name }`
error-check-path-or-form = den Pfad prüfen. { error-no-board-here.remedy }
error-one-file-only = ein Fenster öffnet nur eine Datei
    .remedy = Pennant für jede einmal starten
error-file-and-options = lässt sich nicht zusammen mit Optionen öffnen, die ein Spielfeld wählen
    .remedy = die Datei oder diese Optionen weglassen
error-set-without-value = `--set { $setting }` hat keinen Wert
    .remedy = etwa so schreiben: `--set zoom=2`
error-result-unwritable = das Ergebnis lässt sich nicht schreiben: { $error }
error-nothing-packed = wurde nichts gepackt
error-hidden-files = hat Dateien, die ihre Namen verbergen würden
error-pack-unreadable = wird nicht geschrieben, da das Spiel es nicht lesen würde: { $reason }
    .remedy = den Dateien der Plugins kurze, einfache Namen geben
error-zip-ending = das Spiel würde es nicht als Zip-Archiv erkennen
    .remedy = den Namen auf .zip enden lassen
error-sound-in-no-pack = wird von einer Regel gespielt, liegt aber in keinem Paket
    .remedy = in den Ordner eines Pakets verschieben
error-pack-whole-plugins = nur ganze Plugins lassen sich packen
    .remedy = einen Satz oder ein Paket nennen, nicht eine Datei daraus
error-same-name = hat denselben Namen wie { $other }
    .remedy = eines von beiden umbenennen
error-cannot-make = lässt sich nicht anlegen: { $error }
    .remedy = PENNANT_HOME auf einen beschreibbaren Ordner setzen
error-exists = gibt es schon
    .remedy = einen anderen Namen wählen, oder das Vorhandene zuerst entfernen
error-backup-name = hat einen Namen, der aus deinem Ordner hinausführen würde
    .remedy = das Zip neu sichern, oder diese Datei daraus entfernen
error-backup-differs = unterscheidet sich von der Fassung im Zip und bleibt, wie es ist
    .remedy = für die andere Fassung diese entfernen und das Zip noch einmal übernehmen
error-drop-unknown = ist kein Plugin und keine Aufzeichnung und lässt sich nicht als Spielfeld lesen: { $cause }
error-drop-these = ein Zip, einen Ordner mit Kacheln oder Klängen, eine Lua-Datei, eine Kampagne, ein Spielfeld oder eine Aufzeichnung ablegen
error-drop-unreadable = der Browser konnte das Abgelegte nicht lesen
    .remedy = es unter Spiel > Deine Dateien auswählen
error-no-position = hier ist keine Stellung
    .remedy = Zeilen von Beschriftungen angeben, mit `.` für ein verdecktes Feld, oder eine Adresse von puzz.link
error-on-or-off = ON oder OFF angeben
error-give-levels = Rot, Grün und Blau von 0 bis 255 angeben, etwa "255 128 0"
error-mines-set-twice = PERCENTAGE und NUMBER legen beide die Minen fest
    .remedy = nur eines angeben
error-tool-type-value = { $name } kann nicht `{ $value }` sein
error-command-first = ein Befehl steht zuerst
    .remedy = die Optionen dahinter setzen
error-unknown-tool-type = das ist weder ein Befehl noch einer der Tool Types von MineClone

## Reports: checking plugins

report-warning = Warnung: { $warning }
report-set = Grafiksatz "{ $name }" ({ $id }), Kacheln von { $width }x{ $height }
report-tile-from = { $tile } aus { $base }
report-derived = fehlt und ist daher abgeleitet
report-alternates = Ersatzkacheln
report-frames = Einzelbilder
report-tile = eine Kachel von { $width }x{ $height }; für einen ganzen Satz ihren Ordner prüfen
report-sheet-tiles = Kacheln
report-sheet-alternates = Ersatzkacheln
report-sheet-colors = { $colors } Farben
report-sheet-dyed = gefärbt
report-sheet-others = alle anderen Bilder
report-theme = Thema "{ $name }"
report-profile = Profil "{ $name }"
report-language = Sprache "{ $name }"
report-lacking-characters = Warnung: diese fehlen in den Schriften, daher zeigt das Fenster `?`
report-untranslated = bleibt englisch
report-settings = Einstellungen
report-changed = geändert
report-sample = Klang, { $seconds } s
report-serves-as = dient als
report-pack = Klangpaket "{ $name }"
report-inherited = geerbt
report-silent = stumm
report-fill-silent = um sie zu füllen, `inherits = "classic"` in pack.toml schreiben
report-file-sounds = { $sounds } ({ $seconds } s)
report-file-by-name = dient zu nichts, außer ein Skript verlangt "{ $name }" ({ $seconds } s); unter [sounds] in pack.toml zuordnen
report-file-hidden = dient zu nichts, da eine andere Datei denselben Namen hat
report-sounds-from = spielt Klänge aus
report-campaign = Kampagne "{ $name }", { error-levels }
report-level = { $number }. { $name }: { $rating } ({ $rule }, { $size }, { error-mines })
report-needs-guess = Warnung: es verlangt Raten
report-may-need-guess = Warnung: es verlangt vielleicht Raten
report-all-open = Tiefe 0, 0 Stockungen; Warnung: jedes sichere Feld ist von Anfang an offen
report-unmeasured = gerecht, aber zu schwer zum Messen
report-rating = Tiefe { $depth }, { $stalls } { $stalls ->
        [one] Stockung
       *[other] Stockungen
    }, { $grade }
report-or-more = { $depth } oder mehr
report-points-unexplained = { $rating }; Warnung: es hat `points`, aber kein `says`
report-rule = Regel "{ $name }"
report-rule-level = { $name } ({ $size }, { error-mines })
report-unsuited = { $refusal }; der Regel passende `levels` geben
report-puzzle = Rätsel { $title }: { $outcome }
report-puzzle-dealt = { $givens } { $givens ->
        [one] Vorgabe
       *[other] Vorgaben
    }; verteilt in { $millis } ms
report-random-moves = gespielt mit { $moves } { $moves ->
        [one] zufälligen Zug
       *[other] zufälligen Zügen
    }
report-some-veiled = ihre Hooks verhüllen Hinweise, daher braucht ein Spiel vielleicht Raten oder ein gutes Gedächtnis; mit allen Hinweisen: { $quality }
report-all-veiled = ihre Hooks verhüllen jeden Hinweis, daher ist ein Spiel reines Raten
report-level-dealt = { $quality }; kompiliert in { $compiled } ms, verteilt in { $dealt } ms
report-law-uncompiled = Warnung: das Gesetz "{ $law }" ist zu verwickelt zum Kompilieren, daher folgert der Löser nichts daraus
report-lacking-character = Warnung: `{ $lacking }` fehlt in den Schriften, daher zeigt das Fenster dafür `?`
report-only-guesses = kein Spielfeld ohne Raten gefunden
report-quality = { $proved } von { $boards } Spielfeldern gehen ohne Raten, Schwierigkeit { $grade }, { $givens } Vorgaben ({ $share } % der sicheren Felder)

## Reports: making, installing and listing plugins

report-no-stubs = die Stubs für deinen Editor lassen sich nicht schreiben: { $error }
report-hides-built-in = deine Fassung ersetzt nun die eingebaute: { $kind } `{ $name }`
report-adds = fügt hinzu: { $kind } `{ $id }`
report-adds-hidden = { $adds }, aber deine eigene Fassung hat Vorrang: { $path }
report-adds-too = { $adds }, wie auch { $path }; es gilt der Mod, dessen Name zuerst kommt
report-adds-over-mod = { $adds }, statt der Fassung des Mods
report-adds-over-built-in = { $adds }, statt der eingebauten Fassung
report-plugins-not-taken = die Plugins in diesem Ordner werden nicht übernommen; die gewünschten einzeln installieren
report-merged = übernommen: { $added }
report-merged-nothing = nichts Neues zu übernehmen
report-merged-times = { $count } { $count ->
        [one] Bestzeit
       *[other] Bestzeiten
    }
report-merged-games = { $count } { $count ->
        [one] verzeichnetes Spiel
       *[other] verzeichnete Spiele
    }
report-merged-replays = { $count } { $count ->
        [one] Aufzeichnung
       *[other] Aufzeichnungen
    }
report-merged-settings = { $count } { $count ->
        [one] Einstellung
       *[other] Einstellungen
    }
report-merged-plugins = { $count } { $count ->
        [one] Plugin
       *[other] Plugins
    }
report-merged-saves = { $count } { $count ->
        [one] Spielstand
       *[other] Spielstände
    }
report-merged-counts = die Zahl der gespielten Spiele
report-merged-levels = gelöste Level
report-broken = DEFEKT: { $problem }
report-broken-mod = DEFEKTER MOD: { $problem }
report-folders = Ordner, die vor den eingebauten Plugins durchsucht werden:

## Reports: times and games

report-no-games = noch kein Spiel wurde beendet
report-sure-opening = sichere Öffnung
report-safe-edges = sichere Ränder
report-guesses = Raten: { $guesses }
report-statistics = { $played } gespielt, { $won } gewonnen, Serie { $streak } (beste { $best_streak })
report-mean-time = mittlere Zeit { $time }
report-score-in = { $score } in { $time }
report-hints = (mit { $hints } { $hints ->
        [one] Tipp
       *[other] Tipps
    })
report-no-marks = dieses Spiel hat kein Raten, keine lange Pause und keinen vergeudeten Klick
report-unfinished = { $games } { $games ->
        [one] Spiel ließ
       *[other] Spiele ließen
    } sich nicht beenden: kein Zug führte weiter
report-won = { $won } von { $games } { $games ->
        [one] Spiel
       *[other] Spielen
    } gewonnen
report-share-won = { report-won }: { $percent } %, mit einem Standardfehler von { $error }
report-left-to-luck = die Minen ließen sich beim Raten nicht versetzen, daher entschied das Glück
report-off-grade = dieses Spielfeld ist nicht { $difficulty }: gespielt wird das nächstliegende, das sich fand
report-no-such-key = `key { $key }` bewirkt nichts: die Regel hat keine solche Taste
report-no-such-button = `press { $id }` bewirkt nichts: ein solcher Knopf lässt sich jetzt nicht drücken
report-give-screen = Breite und Höhe von { $least } bis { $most } angeben, etwa 1920x1080
report-state = { $status }, { $clock } s, { error-mines } übrig
report-mistakes = { $level }, { $mistakes } Fehler
report-score = Punkte { $score }
report-asks = fragt: { $question }
report-start-ignored = `--start` wird übergangen: ein Rätsel hat keinen ersten Klick
report-rule-ignored = `--rule` wird übergangen: dieses Spielfeld hat seine eigene, `{ $rule }`
report-some-off-grade = { $boards } von { $count } Spielfeldern sind nicht { $difficulty }: ausgegeben wird das nächstliegende, das sich fand
report-some-unproved = { $boards } von { $count } Spielfeldern haben keine Tiefe: das Budget des Lösers reichte nicht für den Beweis
report-hides-clues = diese Regel verbirgt im Spiel Hinweise, und die Schwierigkeit nimmt alle als gesehen an
report-amiga-only = { $name } betrifft das System des Amiga und hat hier keine Wirkung
report-standard-input = Standardeingabe
report-output-dropped = (weitere Ausgaben entfallen)
report-crashed = Pennant ist abgestürzt. Aus einem Terminal gestartet, nennt es den Grund.

## Reports: solving

report-none = keine
report-safe = Sicher: { $cells }
report-mines = Minen: { $cells }
report-safe-at = sicher bei { $cells }
report-mine-at = Mine bei { $cells }
report-from = { $verdict }, wegen { $sources }
report-more-may-follow = Dem Löser gingen die Schritte aus, daher folgt vielleicht noch mehr.
report-out-of-steps = Dem Löser gingen die Schritte aus.
report-nothing-proved = Mehr lässt sich nicht beweisen.
report-exact-odds = Genaue Wahrscheinlichkeit einer Mine, in Prozent:
report-estimated-odds = Geschätzte Wahrscheinlichkeit einer Mine, in Prozent:
