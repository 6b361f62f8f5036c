using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    internal static class Variants
    {
        /// <summary>Writes a variant's numbers into the brain.</summary>
        public static void Apply(JsonObject brain, Reader variant)
        {
            var targets = new JsonObject();
            targets.Set("blackboard", brain["blackboard"] ?? Json.Null);
            targets.Set("decisions", brain["decisions"] ?? Json.Null);
            targets.Set("nodes", ById(Walk.AllNodes(brain)));
            Override(targets, variant);
        }

        private static void Override(JsonObject target, Reader overrides)
        {
            overrides.Log.Overrides[target] = overrides;
            var repeated = new HashSet<string?>(Json.ObjectsIn(target).Select(Ids.RepeatedId));
            foreach (var name in overrides.Names)
            {
                var json = overrides.Raw(name)!;
                if (json is JsonObject inner)
                {
                    var part = PartNamed(target, name);
                    if (part != null && repeated.Contains(name))
                    {
                        var problem = $"More than one thing has the id \"{name}\"";
                        overrides.Report($"{problem}, so it is not clear which this variant changes.", name);
                    }
                    else if (part != null) Override(part, overrides.Object(name));
                    else if (inner.Count > 0)
                    {
                        var hint = Wording.DidYouMean(name, target.Names);
                        overrides.Report($"There is no \"{name}\" for this variant to change.{hint}", name);
                    }
                }
                else if (target[name] is JsonObject formula && formula.Has("expr"))
                    overrides.Report($"\"{name}\" is a formula. Change a key that it reads.", name);
                else if (target[name] is JsonObject)
                    overrides.Report($"Say which number of \"{name}\" to change.", name);
                else if (Json.OneOrMany(json).All(part => part is double)) target.Set(name, json);
                else overrides.Report("A variant can change numbers only.", name);
            }
        }

        /// <summary>A list's items go by their ids.</summary>
        private static JsonObject? PartNamed(JsonObject target, string name)
        {
            // A consideration that leaves its curve out has a straight line to change.
            if (name == "curve" && target.Has("input") && (target[name] ?? Json.Null) == Json.Null)
            {
                var line = new JsonObject();
                line.Set("type", "linear");
                target.Set(name, line);
            }
            return target[name] is List<object> items ? ById(Json.ObjectsIn(items)) : target[name] as JsonObject;
        }

        private static JsonObject ById(IEnumerable<JsonObject> items)
        {
            var byId = new JsonObject();
            foreach (var item in items.Where(item => item.Has("id")))
                byId.Set(Json.AsText(item["id"]), item);
            return byId;
        }
    }
}
