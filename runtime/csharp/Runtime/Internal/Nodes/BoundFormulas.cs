using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>
    /// Makes one tree's parameters that are bound to formulas. Such a formula may read others, and they others in turn,
    /// so within one reading each is worked out once: p + p, handed down 25 subtrees, is 25 sums and not 33 million.
    /// </summary>
    internal sealed class BoundFormulas
    {
        private readonly Dictionary<Key, Action<AgentState>> updates = new();
        private long reading;
        private bool isReading;

        public Key Key(KeyDefinition definition, Expression formula)
        {
            if (formula.FormulaKeys.Length == 0) return new ComputedKey(definition, formula.Evaluate);
            var needs = formula.FormulaKeys.Where(updates.ContainsKey).Select(inner => updates[inner]).ToArray();
            var (value, valueFrom) = (Value.Unset, 0L);

            // What it needs comes first, so that the stack never holds one formula on top of another.
            void Update(AgentState state)
            {
                if (valueFrom == reading) return;
                foreach (var need in needs) need(state);
                (value, valueFrom) = (formula.Evaluate(state), reading);
            }

            Value Read(AgentState state)
            {
                if (isReading)
                {
                    // A target reads its list, which no formula names.
                    Update(state);
                    return value;
                }
                reading++;
                isReading = true;
                try
                {
                    Update(state);
                }
                finally
                {
                    isReading = false;
                }
                return value;
            }

            var key = new ComputedKey(definition, Read);
            updates[key] = Update;
            return key;
        }
    }
}
