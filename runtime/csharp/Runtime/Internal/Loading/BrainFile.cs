using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    internal static class BrainFile
    {
        private const string BrainFormat = "switchpoint-brain";
        private const string ProjectFormat = "switchpoint-project";
        public const int Version = 2;

        // Each turns a file, in place, into the next version. The first leads from 1 to 2.
        private static readonly Action<JsonObject>[] Migrations = { KeepFailingOptions };

        /// <summary>Parses a file, brings it up to date, fills in its ids and applies the variant.</summary>
        public static Reader Open(string text, string? variant, out HashSet<JsonObject> filled)
        {
            var file = new Reader(CheckHeader(Parse(text)), JsonPath.Top, new ReadLog());
            RefuseUnresolved(file.Source);
            file.Allow("$schema", "format", "version", "note", "variants", "curves", "include", "conflicts");
            file.Allow("situations", "bindings", "scenes", "checks", "export", "editor", "writtenVariant");
            filled = Ids.Fill(file.Source);
            if (variant == null) return file;
            var variants = file.Section("variants");
            if (variants[variant] is { } overrides) Variants.Apply(file.Source, overrides);
            else file.Report(Wording.UnknownName("variant", variant, variants.Names), "variants");
            return file;
        }

        private static object Parse(string text)
        {
            try
            {
                return JsonParser.Parse(text);
            }
            catch (FormatException error)
            {
                throw Refusal("", error.Message);
            }
        }

        private static JsonObject CheckHeader(object json)
        {
            if (json is not JsonObject file)
                throw Refusal("", $"A Switchpoint file holds an object, but this is {Wording.DescribeJson(json)}.");
            if (file["format"] is not (BrainFormat or ProjectFormat))
            {
                throw Refusal(
                    "format",
                    $"This is not a Switchpoint file: \"format\" must be \"{ProjectFormat}\" or \"{BrainFormat}\".");
            }
            var version = file["version"] as double? ?? 0;
            while (version >= 1 && version < Version && version % 1 == 0) Migrations[(int)version++ - 1](file);
            if (version == Version) return file;
            var found = Wording.DescribeJson(file["version"]);
            if (version < Version) throw Refusal("version", $"\"version\" must be {Version}, but is {found}.");
            throw Refusal(
                "version",
                $"This file is version {Json.Format(version)}, from a newer Switchpoint. " +
                $"This one reads version {Version}.");
        }

        /// <summary>In version 1, a utility node failed with its chosen child.</summary>
        private static void KeepFailingOptions(JsonObject file)
        {
            foreach (var decision in Json.ObjectsIn(file["decisions"] as JsonObject))
            {
                if (!decision.Has("onFailure")) decision.Set("onFailure", "fail");
            }
        }

        /// <summary>A project may use what only an export can resolve.</summary>
        private static void RefuseUnresolved(JsonObject file)
        {
            static BrainException ExportFirst(string what, string path, string advice = "Export it first") => Refusal(
                path, $"This project has {what}, which a game cannot load. {advice}, and load the brain.");
            bool Uses(string list) => file.Has(list) && file[list] is not List<object> { Count: 0 };

            if (Uses("conflicts"))
                throw ExportFirst("merge conflicts", "conflicts", "Settle them in the editor, export it");
            if (Uses("include")) throw ExportFirst("libraries", "include");
            if (Json.ObjectsIn(file["curves"]).Any()) throw ExportFirst("named curves", "curves");
            foreach (var (name, json) in (file["variants"] as JsonObject ?? new JsonObject()).Entries)
            {
                if (json is JsonObject variant && variant.Has("extends"))
                    throw ExportFirst("a variant that extends another", $"variants.{name}.extends");
                if (json is JsonObject tuned && tuned.Has("bindings"))
                    throw ExportFirst("a variant that changes bindings", $"variants.{name}.bindings");
            }
        }

        private static BrainException Refusal(string path, string message) => new(new LoadProblem(path, message));
    }
}
